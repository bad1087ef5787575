"""Seats a round from whoever is checked in, and opens its tables. The caller holds the lock."""

from datetime import timedelta

from django.utils import timezone

import tables
from euchre import Rules
from euchre_site.clubs import origins, seating
from euchre_site.clubs.models import Attendance, Member, Night, Place, Round, RoundTable
from euchre_site.clubs.nights import calling, changes, selectors
from euchre_site.moderation.models import Block
from tables import Level, TableSpec
from tables.infra.refusals import Refusal

TURN_SECONDS = 60
TIME_TO_SIT_DOWN = timedelta(minutes=1)
BOT = Level.HARD


def open_round(night: Night, number: int) -> Round:
    here = _checked_in(night)
    plan = _plan(night, here)
    codes = [""] * len(plan.tables)
    if night.mode == Night.Mode.ONLINE:
        codes = _open_tables(night, number, plan, here)
    now = timezone.now()
    bell_at = now + timedelta(minutes=night.bell_minutes) if night.bell_minutes else None
    round = Round.objects.create(night=night, number=number, started_at=now, bell_at=bell_at)
    opened = RoundTable.objects.bulk_create(
        RoundTable(round=round, number=index + 1, code=code) for index, code in enumerate(codes)
    )
    places = [
        Place(round=round, member_id=member_id, table=table, seat=seat)
        for table, members in zip(opened, plan.tables, strict=True)
        for seat, member_id in enumerate(members)
        if member_id is not None
    ]
    Place.objects.bulk_create([*places, *(Place(round=round, member_id=m) for m in plan.resting)])
    night.status, night.active_at, night.held_up = Night.Status.PLAYING, now, ""
    night.save(update_fields=["status", "active_at", "held_up"])
    changes.announce(night)
    if night.mode == Night.Mode.ONLINE:
        calling.call_to_tables(night, number, codes)
    return round


def next_seating(night: Night) -> seating.Seating:
    """What `open_round` would choose now. It changes nothing, so needs no lock."""
    return _plan(night, _checked_in(night))


def _checked_in(night: Night) -> dict[int, Attendance]:
    found = night.attendances.filter(
        checked_in=True, member__player__is_active=True, member__player__gone=False
    ).exclude(member__status__in=[Member.Status.LEFT, Member.Status.REMOVED])
    return {each.member_id: each for each in found.select_related("member").order_by("member")}


def _plan(night: Night, here: dict[int, Attendance]) -> seating.Seating:
    pairs = {member: each.partner_id for member, each in here.items() if each.partner_id in here}
    try:
        return seating.seat_round(
            list(here),
            [_past(round) for round in selectors.rounds_with_places(night)],
            movement=night.movement,
            extras=night.extras,
            seed=night.pk,
            pins={member: each.pinned_table for member, each in here.items() if each.pinned_table},
            apart=_blocks(here) if night.mode == Night.Mode.ONLINE else (),
            pairs=pairs if night.movement == Night.Movement.PAIRS else {},
        )
    except seating.CannotSeat as fault:
        raise Refusal("illegal", str(fault)) from None


def _past(round: Round) -> seating.PastRound:
    seats, resting = selectors.seated(round)
    return seating.PastRound(
        seating.Seating(tuple(map(tuple, seats.values())), tuple(resting)),
        [table.score and tuple(table.score) for table in seats],
    )


def _blocks(here: dict[int, Attendance]) -> set[frozenset[int]]:
    member_of = {each.member.player_id: member_id for member_id, each in here.items()}
    blocks = Block.objects.filter(player__in=member_of, blocked__in=member_of)
    return {
        frozenset((member_of[one], member_of[other]))
        for one, other in blocks.values_list("player", "blocked")
    }


def _open_tables(
    night: Night, number: int, plan: seating.Seating, here: dict[int, Attendance]
) -> list[str]:
    specs = [
        TableSpec(
            occupants=[BOT if each is None else here[each].member.player_id for each in members],
            rules=Rules.parse(night.rules),
            policy=tables.SCHEDULED,
            origin=origins.of_night(night, number, index + 1),
            turn_seconds=TURN_SECONDS,
            locked=False,
            starts_at=timezone.now() + TIME_TO_SIT_DOWN,
        )
        for index, members in enumerate(plan.tables)
    ]
    try:
        return [table.code for table in tables.open_tables(specs)]
    except Refusal:
        # A block or a ban came this instant, and the table's own words would give it away.
        raise Refusal("stale", "The players changed just now. Start the round again.") from None
