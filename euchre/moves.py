"""A move and its one line of text, the same in the library, on the socket and in the log."""

import reprlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from euchre.cards import NO_TRUMP, SUITS, Card, is_card

Kind = Literal["pass", "call", "swap", "discard", "defend", "play"]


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
    _text: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        words = (self.kind, self.suit, "alone" if self.alone else None, *self.cards)
        object.__setattr__(self, "_text", " ".join(str(word) for word in words if word))

    @staticmethod
    def parse(text: str) -> "Move":
        if not isinstance(text, str):
            raise UnreadableMove(text)
        return _parse(text)

    def concealed(self) -> "Move":
        """The move as the other seats see it."""
        return Move(self.kind) if self.kind in ("discard", "swap") else self

    def __str__(self) -> str:
        return self._text


PASS = Move("pass")
DEFEND = Move("defend")
CALLS = (*SUITS, NO_TRUMP)


@lru_cache(maxsize=1024)
def _parse(text: str) -> Move:
    match text.split():
        case ["pass"]:
            return PASS
        case ["defend"]:
            return DEFEND
        case ["swap", *cards] if len(cards) == len(set(cards)) == 3 and all(map(is_card, cards)):
            return Move("swap", cards=tuple(sorted(cards)))
        case ["call", suit] if suit in CALLS:
            return Move("call", suit)
        case ["call", suit, "alone"] if suit in CALLS:
            return Move("call", suit, alone=True)
        case ["discard", card] if is_card(card):
            return Move("discard", cards=(card,))
        case ["play", card] if is_card(card):
            return Move("play", cards=(card,))
    raise UnreadableMove(text)
