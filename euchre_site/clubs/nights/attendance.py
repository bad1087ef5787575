"""Who is at a night: checking in and out, pins, pairs, and a seat for a latecomer."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from limits import parse

import tables
from euchre.seats import SEATS
from euchre_site.clubs import access, joining
from euchre_site.clubs.models import Attendance, Member, Night, Place, RoundTable
from euchre_site.clubs.nights import changes, selectors
from euchre_site.clubs.nights.locking import check_not_over, locked, locked_by
from tables import Status
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.models import Seat

MAX_PLAYERS = 200
MAX_TABLES = MAX_PLAYERS // len(SEATS)
CHECK_INS = parse("30/minute")


def check_in(night: Night, by_player_id: int, player_id: int) -> None:
    """A stranger who checks in to an open night becomes the club's visitor."""
    # Counted for each player, and not by address, since a whole hall shares one.
    message = f"One player can be checked in {CHECK_INS.amount} times a minute."
    limits.spend(CHECK_INS, "check in", by_player_id, player_id, message=message)
    with transaction.atomic():
        # The club's lock keeps a removal from passing this check-in unseen.
        club = access.lock(night.club_id)
        member = _whom(night, by_player_id, player_id)
        if member is None or member.status == Member.Status.LEFT:
            member = joining.admit(club, player_id, status=Member.Status.VISITOR)
        if member.player.gone or not member.player.is_active:
            raise Refusal("forbidden", "This player can't be checked in.")
        with locked(night) as night:
            check_not_over(night)
            _check_room(night, member)
            fields = {"checked_in": True, "checked_in_at": timezone.now()}
            Attendance.objects.update_or_create(night=night, member=member, defaults=fields)
            changes.rearranged(night)


def check_out(night: Night, by_player_id: int, player_id: int) -> None:
    if member := _whom(night, by_player_id, player_id):
        send_home(night, member)


def send_home(night: Night, member: Member) -> None:
    """In mid-round a bot takes their seat. What they have scored stays."""
    with locked(night) as night:
        if night.is_over:
            return
        was_here = night.attendances.filter(member=member, checked_in=True).update(checked_in=False)
        for table in _seated_at(night, member):
            with suppress(Refusal):  # They have left it, or it has closed, this instant.
                tables.leave(table.code, member.player_id)
        if was_here:
            changes.rearranged(night)


def _whom(night: Night, by_player_id: int, player_id: int) -> Member | None:
    """The member whom the caller may check in or out. A stranger, acting alone, has no row."""
    _, viewer = access.night(night.pk, by_player_id)
    if by_player_id == player_id:
        return viewer
    access.check_organizer(viewer)
    came = Q(pk__in=night.attendances.values("member"))
    guests = came & Q(status__in=[Member.Status.VISITOR, Member.Status.WAITING])
    known = Member.objects.filter(Q(status=Member.Status.MEMBER) | guests, club=night.club_id)
    if member := known.filter(player=player_id).first():
        return member
    raise Refusal("not_found", "This club has no such member.")


def _check_room(night: Night, member: Member) -> None:
    has_played = Q(member__in=Place.objects.filter(round__night=night).values("member"))
    others = night.attendances.filter(Q(checked_in=True) | has_played).exclude(member=member)
    if others.count() >= MAX_PLAYERS:
        raise Refusal("rate_limited", f"This night is full: it takes {MAX_PLAYERS} players.")


def pin(organizer: Member | None, night: Night, member: Member, table_number: int | None) -> None:
    """Keep someone who can't move at one table, from the next round on."""
    with locked_by(organizer, night) as night:
        attendance = _attendance(night, member)
        if table_number is not None:
            if not 1 <= table_number <= MAX_TABLES:
                raise Refusal("bad_message", f"A table's number is from 1 to {MAX_TABLES}.")
            pinned = night.attendances.filter(pinned_table=table_number, checked_in=True)
            if pinned.exclude(member=member).count() >= len(SEATS):
                raise Refusal("seat_taken", f"Four players stay at table {table_number} already.")
        attendance.pinned_table = table_number
        attendance.save(update_fields=["pinned_table"])
        changes.rearranged(night)


def pair(organizer: Member | None, night: Night, member: Member, partner: Member | None) -> None:
    """Make two players partners, which parts each from any other."""
    with locked_by(organizer, night) as night:
        if partner and night.movement != Night.Movement.PAIRS:
            raise Refusal("illegal", "Partners are chosen only on a night of fixed pairs.")
        if partner == member:
            raise Refusal("bad_message", "Nobody can be their own partner.")
        both = [_attendance(night, each).member_id for each in (member, partner) if each]
        night.attendances.filter(Q(member__in=both) | Q(partner__in=both)).update(partner=None)
        if partner:
            night.attendances.filter(member=member).update(partner=partner)
            night.attendances.filter(member=partner).update(partner=member)
        changes.rearranged(night)


def _attendance(night: Night, member: Member) -> Attendance:
    check_not_over(night)
    if found := night.attendances.filter(member=member).first():
        return found
    raise Refusal("stale", "Check this player in first.")


def take_bot_seat(night: Night, member: Member) -> str:
    """The code of the table at which they play from the next deal. A leaver goes back to theirs."""
    with locked(night) as night:
        check_not_over(night)
        if not night.attendances.filter(member=member, checked_in=True).exists():
            raise Refusal("stale", "Check in first.")
        place = selectors.place_of(night, member)
        if place and not place.table:
            raise Refusal("stale", "You rest this round, and it scores your average.")
        if table := _seated_at(night, member).first():
            return table.code
        for table, seat in _bot_seats(night, place):
            try:
                tables.sit_down(table.code, member.player_id, seat)
            except Refusal:
                continue  # Taken this instant, or there is a block, which nobody is told.
            if not place or place.late:
                fields = {"table": table, "seat": seat, "late": True}
                Place.objects.update_or_create(round=table.round, member=member, defaults=fields)
            changes.announce(night)
            return table.code
    raise Refusal("seat_taken", "No seat is free just now. You will be seated in the next round.")


def _seated_at(night: Night, member: Member) -> QuerySet[RoundTable]:
    held = Seat.objects.filter(Q(player=member.player_id) | Q(claimant=member.player_id))
    return selectors.tables_in_play(night).filter(code__in=held.values("table__code"))


def _bot_seats(night: Night, place: Place | None) -> list[tuple[RoundTable, int]]:
    """The seats that no person holds or waits for. With a place, only that one will do."""
    in_play = {table.code: table for table in selectors.tables_in_play(night)}
    free = Seat.objects.filter(
        table__code__in=in_play,
        table__status__in=[Status.WAITING, Status.PLAYING],
        player=None,
        claimant=None,
    ).order_by("table", "position")
    seats = [(in_play[code], seat) for code, seat in free.values_list("table__code", "position")]
    return [(t, seat) for t, seat in seats if not place or (t, seat) == (place.table, place.seat)]
