"""Opening and closing tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from types import EllipsisType

from django.db import transaction
from django.db.models import QuerySet

from euchre import Rules
from tables.domain import endings, lifecycle
from tables.domain.clocks import PUBLIC_TURN_SECONDS
from tables.domain.commands import Inputs
from tables.domain.enums import Ending, Level, Status, Visibility
from tables.domain.hosting import OPEN
from tables.domain.policy import Policy
from tables.domain.spec import Occupant, TableSpec
from tables.domain.state import TableState
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.models import Seat, Table
from tables.store import clock, load
from tables.store.commit import commit, commit_all, request

ME = "me"
TABLES_A_PLAYER = 20


def open_tables(specs: Sequence[TableSpec]) -> list[TableState]:
    """All of them are opened in one transaction. If one is refused, none is."""
    for spec in specs:
        if spec.opener_id is not None:
            message = f"You have {TABLES_A_PLAYER} tables open. Finish or leave one of them first."
            limits.check_count(_unfinished(spec.opener_id).count(), TABLES_A_PLAYER, message)
    clock.synchronize()
    with transaction.atomic():
        now = clock.now()
        blank = Table.objects.bulk_create(Table(created_at=now, resumed_at=now) for _ in specs)
        requests = [
            request(table.code, lifecycle.set_up, spec)
            for table, spec in zip(blank, specs, strict=True)
        ]
        commit_all(requests)
        return [each.result() for each in requests]


def open_table(spec: TableSpec) -> TableState:
    return open_tables([spec])[0]


def host_table(
    host_id: int,
    wishes: Sequence[str],
    *,
    rules: Rules | None = None,
    visibility: str = Visibility.PRIVATE,
    turn_seconds: int | EllipsisType | None = ...,
    rated: bool = False,
    starts_itself: bool = False,
    hints: bool = True,
    locked: bool = True,
) -> TableState:
    """An ordinary table. Each of `wishes` is ME, OPEN or a level, and `...` is the usual clock."""
    if turn_seconds is ...:
        turn_seconds = PUBLIC_TURN_SECONDS if rated or visibility == Visibility.PUBLIC else None
    occupants: list[Occupant] = [
        host_id if wish == ME else None if wish == OPEN else Level(wish) for wish in wishes
    ]
    spec = TableSpec(
        occupants=occupants,
        opener_id=host_id,
        rules=rules or Rules(),
        visibility=visibility,
        turn_seconds=turn_seconds,
        rated=rated,
        starts_itself=starts_itself,
        policy=Policy(hints=hints),
        locked=locked,
    )
    return open_table(spec)


def _unfinished(opener_id: int) -> QuerySet[Table]:
    return Table.objects.filter(opener=opener_id, status__in=[Status.WAITING, Status.PLAYING])


def make_room(player_id: int) -> None:
    """For a player at the limit, close the table that they have longest left alone and unrated."""
    tables = _unfinished(player_id)
    if tables.count() < TABLES_A_PLAYER:
        return
    company = Seat.objects.filter(table__in=tables, player__isnull=False).exclude(player=player_id)
    forgotten = tables.filter(paused_at__isnull=False, rated=False)
    if table := forgotten.exclude(id__in=company.values("table")).order_by("paused_at").first():
        close_table(table.code, Ending.DESERTED)


def close_table(code: str, ending: Ending = Ending.STOPPED) -> None:
    closing = request(code, lifecycle.close, ending)
    closing.without_log = True
    commit_all([closing])
    with suppress(Refusal):  # It has closed already.
        closing.result()


def end_after_hand(code: str) -> None:
    """The match is finished when the hand in play is scored. A table that never began closes."""
    _end(code, endings.after_hand)


def end_now(code: str) -> None:
    """The match is finished at its last scored hand.

    If it has none, it is STOPPED at 0-0 with no record, and the table closes. So does a table that
    never began, and that has no match whose end could be heard of.
    """
    _end(code, endings.now)


def _end(code: str, command: Callable[[TableState, Inputs], TableState]) -> None:
    try:
        commit(code, command)
    except load.Unreadable:
        close_table(code)
    except Refusal as refusal:
        if refusal.code != "not_found":  # It has closed already.
            raise
