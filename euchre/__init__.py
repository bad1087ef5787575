"""The rules of euchre, as immutable values. Needs only the standard library."""

from euchre.deal import Deal
from euchre.hand import Hand, Trick
from euchre.match import Match
from euchre.moves import IllegalMove, Move, UnreadableMove
from euchre.rules import Rules
from euchre.view import View

__all__ = [
    "Deal",
    "Hand",
    "IllegalMove",
    "Match",
    "Move",
    "Rules",
    "Trick",
    "UnreadableMove",
    "View",
]
