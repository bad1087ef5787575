"""Where people will sit in the next round, if nobody comes or goes before it starts."""

from dataclasses import dataclass
from functools import lru_cache
from threading import Lock

from euchre.seats import partner_of
from euchre_site.clubs.evening.board import Chair
from euchre_site.clubs.evening.snapshot import Snapshot
from euchre_site.clubs.nights import seats
from euchre_site.clubs.seating import Seating
from tables.infra.refusals import Refusal

# Every phone asks at once when a round ends, and one seating serves them all.
_SEATING = Lock()


@dataclass(frozen=True)
class NextSeat:
    # With no table, they rest.
    table: int | None = None
    partner: Chair | None = None


def next_seat(now: Snapshot, member_id: int) -> NextSeat | None:
    """Only in a break. Before the first round, people are still arriving."""
    if now.latest is None or now.in_play or now.next_number is None:
        return None
    with _SEATING:
        plan = _plan(now)
    if plan is None:
        return None
    for number, table in enumerate(plan.tables, start=1):
        if member_id in table:
            partner_id = table[partner_of(table.index(member_id))]
            if partner_id is None:
                return NextSeat(number, Chair(None))
            # They may have checked in since the snapshot was read.
            partner = now.attendances.get(partner_id)
            return NextSeat(number, Chair(partner.member.player)) if partner else None
    return NextSeat() if member_id in plan.resting else None


@lru_cache(maxsize=16)
def _plan(now: Snapshot) -> Seating | None:
    try:
        return seats.next_seating(now.night)
    except Refusal:
        return None
