"""The move log: a match's deals and moves as rows, and the game that they add up to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from threading import Lock
from typing import Any, Self
from uuid import UUID

from cachetools import LRUCache
from django.db import connection, transaction

import euchre
from euchre.record import hand_record
from tables.models import Hand, Match, Table

# These are written out, because the ORM takes longer to build them than the database to run them.
_TIMES = ("changed_at", "turn_began_at", "turn_ends_at", "paused_at", "resumed_at", "due_at")
_ADVANCE = (
    f"UPDATE tables_table SET {', '.join(f'{name} = %s' for name in _TIMES)},"
    " version = version + 1 WHERE id = %s AND version = %s"
)
_APPEND = 'INSERT INTO tables_move (match_id, seq, text, "by") SELECT %s, %s, %s, %s'
_BOTH_AT_ONCE = f"WITH advanced AS ({_ADVANCE} RETURNING 1) {_APPEND} FROM advanced"
_MOVES_FROM = 'SELECT text, "by" FROM tables_move WHERE match_id = %s AND seq >= %s ORDER BY seq'


@dataclass(frozen=True, slots=True)
class Progress:
    match_id: UUID
    game: euchre.Match
    seq: int = 0
    by: tuple[tuple[str, ...], ...] = ()
    """Who made each move, hand by hand."""

    def after_deal(self, deal: euchre.Deal) -> Self:
        return replace(self, game=self.game.deal(deal), by=(*self.by, ()))

    def after_move(self, move: euchre.Move | str, by: str) -> Self:
        game = self.game.apply(move)
        return replace(self, game=game, seq=self.seq + 1, by=(*self.by[:-1], (*self.by[-1], by)))

    @property
    def needs_deal(self) -> bool:
        return self.game.hand is None and not self.game.over

    def hand_record(self, number: int) -> dict[str, Any]:
        return hand_record(self.game.scored[number], self.by[number])


# The log only grows, so anything committed stays a true beginning of its match.
_known: LRUCache[UUID, Progress] = LRUCache(maxsize=2000)
_known_lock = Lock()


def remember(progress: Progress) -> None:
    """Spare the next `load` from replaying these moves, which must be committed."""
    with _known_lock:
        if progress.game.over:
            _known.pop(progress.match_id, None)
        else:
            _known[progress.match_id] = progress


def begin(match: Match) -> Progress:
    return Progress(match.id, euchre.Match(euchre.Rules.parse(match.rules), match.start or (0, 0)))


def load(match: Match) -> Progress:
    with _known_lock:
        progress = _known.get(match.id) or begin(match)
    with connection.cursor() as cursor:
        cursor.execute(_MOVES_FROM, [match.id.hex, progress.seq])
        moves = cursor.fetchall()
    # Deals are read after moves, and only if one is needed. So each move's deal is there.
    deals = _deals_from(match, len(progress.by))

    def dealt(progress: Progress) -> Progress:
        return progress.after_deal(next(deals)) if progress.needs_deal else progress

    for text, by in moves:
        progress = dealt(progress).after_move(text, by)
    progress = dealt(progress)
    remember(progress)
    return progress


def _deals_from(match: Match, number: int) -> Iterator[euchre.Deal]:
    hands = match.hands.filter(number__gte=number).order_by("number")
    yield from map(euchre.Deal.parse, hands.values_list("deal", flat=True))


def reach(match: Match, seq: int) -> Progress:
    """The match at this move or later. The log is read only if memory falls short of it."""
    with _known_lock:
        progress = _known.get(match.id)
    return progress if progress and progress.seq >= seq else load(match)


def append_deal(progress: Progress, deal: euchre.Deal) -> Progress:
    Hand.objects.create(match_id=progress.match_id, number=len(progress.by), deal=deal.to_json())
    return progress.after_deal(deal)


def _last_move(progress: Progress) -> tuple[str, int, str, str]:
    _, move = (progress.game.hand or progress.game.scored[-1]).moves[-1]
    return progress.match_id.hex, progress.seq - 1, str(move), progress.by[-1][-1]


def append_move(progress: Progress) -> None:
    """Store the move that led to this."""
    with connection.cursor() as cursor:
        cursor.execute(_APPEND, _last_move(progress))


def append_move_if_current(table: Table, progress: Progress) -> bool:
    """Commit a move and its table's clocks, unless the table's version has moved on."""
    times = [connection.ops.adapt_datetimefield_value(getattr(table, name)) for name in _TIMES]
    values, move = [*times, table.pk, table.version], _last_move(progress)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(_BOTH_AT_ONCE, [*values, *move])
        else:
            with transaction.atomic():
                cursor.execute(_ADVANCE, values)
                if cursor.rowcount:
                    cursor.execute(_APPEND, move)
        table.version += cursor.rowcount
        return bool(cursor.rowcount)
