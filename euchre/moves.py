"""A move and its one line of text, the same in the library, on the socket and in the log."""

import reprlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from euchre.cards import SUITS, Card, is_card

Kind = Literal["pass", "call", "discard", "play"]


class IllegalMove(ValueError):
    """The rules refuse this move. The message says why, in words for the player."""


class UnreadableMove(IllegalMove):
    """The text is not a move in any position."""

    def __init__(self, text: object) -> None:
        super().__init__(
            f"{reprlib.repr(text)} is not a move. Moves look like 'pass', 'call H', "
            "'call H alone', 'discard 9C' and 'play JD'."
        )


@dataclass(frozen=True, slots=True)
class Move:
    kind: Kind
    suit: str | None = None
    alone: bool = False
    cards: tuple[Card, ...] = ()

    @staticmethod
    def parse(text: str) -> "Move":
        if not isinstance(text, str):
            raise UnreadableMove(text)
        return _parse(text)

    def concealed(self) -> "Move":
        """The move as the other seats see it."""
        return Move(self.kind) if self.kind == "discard" else self

    def __str__(self) -> str:
        words = (self.kind, self.suit, "alone" if self.alone else None, *self.cards)
        return " ".join(word for word in words if word)


PASS = Move("pass")


@lru_cache(maxsize=1024)
def _parse(text: str) -> Move:
    match text.split():
        case ["pass"]:
            return PASS
        case ["call", suit] if suit in SUITS:
            return Move("call", suit)
        case ["call", suit, "alone"] if suit in SUITS:
            return Move("call", suit, alone=True)
        case ["discard", card] if is_card(card):
            return Move("discard", cards=(card,))
        case ["play", card] if is_card(card):
            return Move("play", cards=(card,))
    raise UnreadableMove(text)
