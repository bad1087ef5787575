"""A round's seating, and one that has been played."""

from collections.abc import Sequence
from dataclasses import dataclass

SEATS = 4

# Seats 0 and 2 are partners. None is a bot.
Table = tuple[int | None, ...]


class CannotSeat(Exception):
    """Its message is for the organizer."""


@dataclass(frozen=True)
class Seating:
    # Table 1 comes first.
    tables: tuple[Table, ...]
    resting: tuple[int, ...]


@dataclass(frozen=True)
class PastRound:
    seating: Seating
    # For each table, the score of seats 0 and 2 first.
    scores: Sequence[tuple[int, int] | None]


def people(table: Sequence[int | None]) -> list[int]:
    return [player for player in table if player is not None]
