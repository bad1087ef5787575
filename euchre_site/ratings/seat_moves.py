"""What the log says of who made one seat's moves."""

from typing import NamedTuple

from euchre.seats import team_of
from euchre_site.history.appearances import OWN_MOVES_NEEDED
from tables import By, MatchLog


class _Move(NamedTuple):
    by: str
    lead: int
    """By how many points the seat's side was ahead."""


def share_of_fallbacks(log: MatchLog, seat: int) -> float:
    moves = _moves(log, seat)
    return sum(move.by == By.FALLBACK for move in moves) / len(moves) if moves else 0


def lead_on_stopping(log: MatchLog, seat: int, *, left: bool) -> int:
    """By how many points an absent person's side led when a run of their missed moves began.

    For someone who left, that is the last run. For someone who stayed, it is the one in which they
    missed a move too many, so that misses early on buy no way out of a match that goes badly.
    """
    moves = _moves(log, seat)
    may_miss = (1 - OWN_MOVES_NEEDED) * len(moves)
    missed, lead = 0, None
    for move in moves:
        if move.by == By.PERSON:
            lead = None
            continue
        missed += 1
        lead = move.lead if lead is None else lead
        if missed > may_miss and not left:
            break
    return _lead(log.game.score, seat) if lead is None else lead


def _moves(log: MatchLog, seat: int) -> list[_Move]:
    lead = _lead(log.game.score, seat) - sum(_lead(hand.points, seat) for hand in log.game.scored)
    moves: list[_Move] = []
    for hand, authors in zip(log.hands, log.by, strict=True):
        made = zip(hand.moves, authors, strict=True)
        moves += (_Move(by, lead) for (mover, _), by in made if mover == seat)
        lead += _lead(hand.points, seat) if hand.over else 0
    return moves


def _lead(points: tuple[int, int], seat: int) -> int:
    return points[team_of(seat)] - points[1 - team_of(seat)]
