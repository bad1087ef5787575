"""The rules of euchre, as immutable values. Needs only the standard library."""

from euchre.deal import Deal
from euchre.hand import Hand, Trick
from euchre.match import Match
from euchre.moves import IllegalMove, Move, UnreadableMove
from euchre.record import BadRecord, Record
from euchre.rules import Rules
from euchre.view import View

__all__ = [
    "BadRecord",
    "Deal",
    "Hand",
    "IllegalMove",
    "Match",
    "Move",
    "Record",
    "Rules",
    "Trick",
    "UnreadableMove",
    "View",
]
