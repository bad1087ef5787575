"""Where every card lies before the bidding."""

import reprlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any, Self

from euchre.cards import Card, is_card
from euchre.rules import Rules
from euchre.seats import SEATS, is_seat

HAND_SIZE = 5


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    upcard: Card
    kitty: tuple[Card, ...]

    def __post_init__(self) -> None:
        if not is_seat(self.dealer):
            raise ValueError(f"dealer must be a seat from 0 to 3, not {reprlib.repr(self.dealer)}.")
        if [len(hand) for hand in self.hands] != [HAND_SIZE] * 4:
            raise ValueError("hands must be four lists of five cards.")
        for card in self.cards:
            if not is_card(card):
                raise ValueError(f"{reprlib.repr(card)} is not a card. Cards look like 9C and JD.")
        card, times = Counter(self.cards).most_common(1)[0]
        if times > 1:
            raise ValueError(f"{card} is dealt more than once.")

    @classmethod
    def parse(cls, data: object) -> Self:
        if not isinstance(data, dict):
            raise ValueError("A deal must be an object with dealer, hands, upcard and kitty.")
        for name in ("dealer", "hands", "upcard", "kitty"):
            if name not in data:
                raise ValueError(f"The deal has no {name}.")
        hands = tuple(_listed("each hand", hand) for hand in _listed("hands", data["hands"]))
        return cls(data["dealer"], hands, data["upcard"], _listed("kitty", data["kitty"]))

    @classmethod
    def from_pack(cls, pack: Sequence[Card], dealer: int) -> Self:
        """Five cards to each seat from seat 0, then the turned card, then the kitty."""
        hands = tuple(tuple(pack[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in SEATS)
        return cls(dealer, hands, pack[4 * HAND_SIZE], tuple(pack[4 * HAND_SIZE + 1 :]))

    @classmethod
    def random(
        cls, rules: Rules | None = None, dealer: int | None = None, rng: Random | None = None
    ) -> Self:
        """A shuffled deal, from the system's secure randomness unless `rng` is given."""
        rng = rng or SystemRandom()
        pack = list((rules or Rules()).cards)
        rng.shuffle(pack)
        return cls.from_pack(pack, rng.choice(SEATS) if dealer is None else dealer)

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*(card for hand in self.hands for card in hand), self.upcard, *self.kitty)

    def check_deck(self, rules: Rules) -> None:
        if extra := set(self.cards) - set(rules.cards):
            raise ValueError(f"The deck of these rules has no {', '.join(sorted(extra))}.")
        if missing := set(rules.cards) - set(self.cards):
            raise ValueError(f"The deal leaves out {', '.join(sorted(missing))}.")

    def to_json(self) -> dict[str, Any]:
        return {
            "dealer": self.dealer,
            "hands": [list(hand) for hand in self.hands],
            "upcard": self.upcard,
            "kitty": list(self.kitty),
        }


def _listed(name: str, value: object) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        raise ValueError(f"{name} must be a list, not {reprlib.repr(value)}.")
    return tuple(value)
