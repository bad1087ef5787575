"""Euchre Game Notation, the open format that other euchre programs read and write."""

from euchre.egn.reader import read
from euchre.egn.writer import write

__all__ = ["read", "write"]
