"""Seats a player with other people who are waiting."""

from contextlib import suppress

from django.db.models import Count, Q

from tables.domain import clocks, seating
from tables.domain.enums import Status, Visibility
from tables.domain.hosting import OPEN
from tables.infra import locks
from tables.infra.refusals import Refusal
from tables.models import Table
from tables.services.hosting import ME, host_table
from tables.store import clock
from tables.store.commit import commit


def quick_match(player_id: int) -> str:
    """The code of the fullest table that will have this player, or of a new one."""
    # One at a time, or two people who come together would each open a table and wait alone.
    with locks.hold("quick-match"):
        waiting = _waiting_tables()
        for table in waiting:
            if any(seat.player_id == player_id for seat in table.seats.all()):
                return table.code
        for table in waiting:
            for position in sorted(seat.position for seat in table.seats.all() if seat.is_open):
                with suppress(Refusal):
                    commit(table.code, seating.sit, player_id, position)
                    return table.code
        wishes = [ME, OPEN, OPEN, OPEN]
        public = Visibility.PUBLIC
        return host_table(player_id, wishes, visibility=public, starts_itself=True).code


def _waiting_tables() -> list[Table]:
    # Someone who has just asked is on their way, and has no socket yet.
    lately = clock.now() - clocks.BRIEF_ABSENCE
    tables = Table.objects.filter(
        Q(paused_at__isnull=True) | Q(paused_at__gt=lately),
        visibility=Visibility.PUBLIC,
        status=Status.WAITING,
        rated=False,
        rules={},
        origin={},
    )
    peopled = tables.annotate(people=Count("seats__player")).filter(people__gt=0)
    return list(peopled.order_by("-people", "created_at").prefetch_related("seats")[:50])
