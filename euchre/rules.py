"""The options that a table may change. The defaults are the standard game."""

import reprlib
from dataclasses import dataclass, fields
from typing import Any, Self

from euchre import cards


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    target: int = 10
    stick_the_dealer: bool = True
    deck: int = 24

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 1 <= self.target <= 25:
            self._refuse("target", "a whole number from 1 to 25")
        if type(self.stick_the_dealer) is not bool:
            self._refuse("stick_the_dealer", "true or false")
        if type(self.deck) is not int or self.deck not in (24, 28, 32):
            self._refuse("deck", "24, 28 or 32")

    def _refuse(self, name: str, wanted: str) -> None:
        raise ValueError(f"{name} must be {wanted}, not {reprlib.repr(getattr(self, name))}.")

    @classmethod
    def parse(cls, data: object) -> Self:
        """Read a `rules` object, which holds only what differs from the standard game."""
        if not isinstance(data, dict):
            raise ValueError(f"rules must be an object, not {reprlib.repr(data)}.")
        known = [option.name for option in fields(cls)]
        for name in data:
            if name not in known:
                raise ValueError(
                    f"{reprlib.repr(name)} is not a rule. The rules are {', '.join(known)}."
                )
        return cls(**data)

    def to_json(self) -> dict[str, Any]:
        return {
            option.name: getattr(self, option.name)
            for option in fields(self)
            if getattr(self, option.name) != option.default
        }

    def in_words(self) -> list[str]:
        """What differs from the standard game, each in a few words."""
        words = {"target": "Game to {}", "stick_the_dealer": "Dealer may pass", "deck": "{} cards"}
        return [words[name].format(value) for name, value in self.to_json().items()]

    @property
    def cards(self) -> tuple[cards.Card, ...]:
        return cards.deck(self.deck)
