"""Reads. None of these changes anything."""

from collections.abc import Collection, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet

from euchre import Record, Rules
from tables import log, occupants, states
from tables.editing import load_locked
from tables.events import Snapshot
from tables.live import Live
from tables.models import Kind, Match, Seat, Status, Table, Tenure, Visibility
from tables.refusals import Refusal


def is_open(code: str) -> bool:
    return Table.objects.filter(code=code).exclude(status=Status.CLOSED).exists()


def versions(codes: Collection[str]) -> dict[str, int]:
    return dict(Table.objects.filter(code__in=codes).values_list("code", "version"))


def snapshot(code: str) -> Snapshot:
    try:
        live = Live.load(code)
        # A write between the reads could pair a seat's old holder with its new cards.
        if versions([code]).get(code) != live.table.version:
            with transaction.atomic():
                live = load_locked(code)
        return states.snapshot(live)
    except Refusal:
        return states.snapshot(Live(Table(code=code, status=Status.CLOSED), []))


def table_in_play(player_id: int) -> Table | None:
    """The table that this player would want to return to."""
    tables = Table.objects.filter(seats__player=player_id, status=Status.PLAYING)
    tables = tables.exclude(kind=Kind.PRACTICE)
    return tables.order_by("-turn_began_at").first()


def tables_of(player_id: int) -> QuerySet[Table]:
    """The unfinished tables at which this player has a seat, the latest first."""
    return _unfinished().filter(seats__player=player_id).order_by("-changed_at")


def public_tables() -> QuerySet[Table]:
    """Those that are waiting come first, and then the newest."""
    return _unfinished().filter(visibility=Visibility.PUBLIC).order_by("-status", "-id")


def _unfinished() -> QuerySet[Table]:
    seats = Seat.objects.select_related("player").order_by("position")
    tables = Table.objects.filter(status__in=[Status.WAITING, Status.PLAYING])
    return tables.prefetch_related(Prefetch("seats", seats))


def listing(table: Table) -> dict[str, Any]:
    """A table as the lobby shows it."""
    live = Live(table, list(table.seats.all()))
    free = [
        seat.position
        for seat in live.seats
        if seat.is_open or (live.in_play and live.welcomes_newcomers and seat.level)
        if seat.claimant_id is None
    ]
    return {
        "code": table.code,
        "status": table.status,
        "seats": [{**occupants.describe(s), "connected": s.is_connected} for s in live.seats],
        "free_seats": free,
        "rules": table.rules,
        "house_rules": Rules.parse(table.rules).in_words(),
        "turn_seconds": table.turn_seconds,
        "rated": table.rated,
        "score": table.score if live.in_play else None,
        "paused": live.paused,
    }


def tenures(match: Match) -> list[Tenure]:
    return list(match.tenures.select_related("player").order_by("first_hand", "position"))


def holders(tenures: Sequence[Tenure], hand: int) -> list[Tenure]:
    """Who was dealt each seat's cards in this hand."""
    return list({each.position: each for each in tenures if each.first_hand <= hand}.values())


def record(match: Match) -> Record:
    """The record of a finished match."""
    progress, held = log.load(match), tenures(match)
    seats = [
        [occupants.describe(each) for each in holders(held, number)]
        for number in range(len(progress.by))
    ]
    return Record(progress.game, seats, progress.by, id=str(match.id), shuffle=match.shuffle)
