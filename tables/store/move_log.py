"""Reads a match's deals and moves back into a game."""

from collections.abc import Iterator
from uuid import UUID

import euchre
from tables import models
from tables.domain.log import MatchLog
from tables.domain.state import MatchState
from tables.infra.sql import Read

_MOVES = Read(models.Move, ["seq", "text", "by"])
_DEALS = Read(models.Hand, ["number", "deal"])
_NO_END = 2**31 - 1


def load_log(
    match: MatchState | models.Match, until_seq: int = _NO_END, known: MatchLog | None = None
) -> MatchLog:
    """The log only grows, so whatever is `known` of it already is not read again."""
    log = known or empty(match)
    moves = []
    if log.seq < until_seq:
        among = "match_id = %s AND seq >= %s AND seq < %s"
        moves = _MOVES.where(among, match.id.hex, log.seq, until_seq)
    return log.extended(_deals(match.id, len(log.by)), [(row["text"], row["by"]) for row in moves])


def empty(match: MatchState | models.Match) -> MatchLog:
    return MatchLog(euchre.Match(euchre.Rules.parse(match.rules), match.start or (0, 0)))


def _deals(match_id: UUID, first: int) -> Iterator[euchre.Deal]:
    """Read only if one is needed, and after the moves. So each move's deal is there."""
    for row in _DEALS.where("match_id = %s AND number >= %s", match_id.hex, first):
        yield euchre.Deal.parse(row["deal"])
