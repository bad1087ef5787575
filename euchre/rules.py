"""The options that a table may change. The defaults are the standard game."""

import reprlib
from dataclasses import dataclass, fields
from typing import Any, Literal, Self

from euchre import cards

_IN_WORDS = {
    "target": "Game to {}",
    "win_by_two": "Win by two",
    "hands": "Ends after hand {}",
    "stick_the_dealer": "Dealer may pass",
    "deck": "{} cards",
    "benny": "The Benny",
    "no_trump": "No trump allowed",
    "farmers_hand": "Farmer’s hand",
    "canadian_loner": "Canadian loner",
    "must_hold_trump": "Must hold a trump to call",
    "defend_alone": "Defend alone",
    "lone_lead": "Loner’s left leads",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    target: int = 10
    win_by_two: bool = False
    hands: int | None = None
    stick_the_dealer: bool = True
    deck: int = 24
    benny: bool = False
    no_trump: bool = False
    farmers_hand: bool = False
    canadian_loner: bool = False
    must_hold_trump: bool = False
    defend_alone: bool = False
    lone_lead: Literal["dealer_left", "loner_left"] = "dealer_left"

    def __post_init__(self) -> None:
        for option in fields(self):
            if option.type is bool and type(getattr(self, option.name)) is not bool:
                self._refuse(option.name, "true or false")
        if type(self.target) is not int or not 1 <= self.target <= 25:
            self._refuse("target", "a whole number from 1 to 25")
        if self.hands is not None and (type(self.hands) is not int or not 1 <= self.hands <= 24):
            self._refuse("hands", "null, or a whole number from 1 to 24")
        if type(self.deck) is not int or self.deck not in (24, 28, 32):
            self._refuse("deck", "24, 28 or 32")
        if self.lone_lead not in ("dealer_left", "loner_left"):
            self._refuse("lone_lead", "dealer_left or loner_left")
        if self.benny and self.no_trump:
            raise ValueError(
                "benny can't go with no_trump: the joker is a trump, so it would have no suit."
            )
        if self.hands and self.win_by_two:
            raise ValueError(
                "hands can't go with win_by_two: the match ends after its last hand, "
                "whatever the lead."
            )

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
        return [
            _IN_WORDS[name].format(value)
            for name, value in self.to_json().items()
            if not (name == "target" and self.hands)
        ]

    @property
    def cards(self) -> tuple[cards.Card, ...]:
        return cards.deck(self.deck) + ((cards.JOKER,) if self.benny else ())


PRESETS = {
    "Standard": Rules(),
    "Canadian": Rules(canadian_loner=True),
    "British": Rules(
        benny=True,
        target=11,
        stick_the_dealer=False,
        canadian_loner=True,
        defend_alone=True,
        lone_lead="loner_left",
    ),
    "Australian": Rules(deck=32, target=11, stick_the_dealer=False, canadian_loner=True),
}
