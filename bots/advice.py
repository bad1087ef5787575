"""A move, and the words that explain it to a player."""

from typing import NamedTuple

from euchre import Move


class Advice(NamedTuple):
    move: Move
    reason: str
