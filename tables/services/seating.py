"""What a player does about their own seat."""

from contextlib import suppress

from django.db.models import Q
from django.utils import timezone

from tables.editing import editing
from tables.live import Live
from tables.models import Ending, Level, Seat, Status
from tables.refusals import Refusal
from tables.services import matches, seats


def sit(code: str, player_id: int, position: int) -> None:
    """Take an open seat, giving up any other here. In a match, claim a bot's for the next deal."""
    with editing(code) as live:
        seat, own = live.seats[position], live.seat_of(player_id)
        if seat is own:
            return
        if live.in_play:
            _claim(live, seat, player_id)
        elif not seat.is_open:
            raise Refusal("seat_taken", "That seat is taken. Choose an open one.")
        elif own:
            seats.exchange(live, own.position, position)
        else:
            seats.admit_to(live, player_id)
            seats.assign(live, seat, player_id=player_id)


def _claim(live: Live, seat: Seat, player_id: int) -> None:
    if live.seat_of(player_id) or not live.welcomes_newcomers:
        raise Refusal("forbidden", "The match has begun, so the seats are settled.")
    if not seat.level or seat.claimant_id not in (None, player_id):
        raise Refusal("seat_taken", "That seat is taken. Only a bot's can be taken over.")
    seats.admit_to(live, player_id)
    _withdraw_claim(live, player_id)
    seat.claimant_id = player_id
    seat.save()


def _withdraw_claim(live: Live, player_id: int) -> bool:
    claimed = [seat for seat in live.seats if seat.claimant_id == player_id]
    for seat in claimed:
        seat.claimant = None
        seat.save()
    return bool(claimed)


def leave(code: str, player_id: int) -> None:
    """Give up a seat for good. In a match, a bot takes it over."""
    with editing(code) as live:
        if not _withdraw_claim(live, player_id):
            vacate(live, seats.own_seat(live, player_id))


def leave_everywhere(player_id: int) -> None:
    for code in _tables_of(player_id):
        with suppress(Refusal):
            leave(code, player_id)


def pass_on(player_id: int, heir_id: int) -> None:
    """One player turns out to be another, who takes their place at every table."""
    for code in _tables_of(player_id):
        with suppress(Refusal), editing(code) as live:
            _withdraw_claim(live, player_id)
            table, seat = live.table, live.seat_of(player_id)
            if seat and live.seat_of(heir_id):
                vacate(live, seat)
            elif seat:
                seats.assign(live, seat, player_id=heir_id)
                if table.opener_id == player_id:
                    table.opener_id = heir_id
                if table.host_id == player_id:
                    table.host_id = heir_id
                    table.host_away_since = live.seats[seat.position].away_since


def vacate(live: Live, seat: Seat) -> None:
    table, player_id = live.table, seat.player_id
    if live.in_play:
        matches.note_leaving(live, seat)
    if seat is live.on_turn:
        table.turn_began_at = timezone.now()
    seats.assign(live, seat, level=Level.MEDIUM if live.in_play else "")
    if table.opener_id == player_id:
        table.opener = None
    if live.people:
        if table.host_id == player_id:
            seats.hand_over(live)
    elif live.in_play or table.host_id == player_id:
        matches.close(live, Ending.DESERTED)


def show_new_name(player_id: int) -> None:
    for code in _tables_of(player_id):
        with suppress(Refusal), editing(code) as live:
            # The table may have come from memory, with the old name in it.
            live.seats[:] = Live.load(code).seats


def _tables_of(player_id: int) -> list[str]:
    theirs = Q(player=player_id) | Q(claimant=player_id)
    held = Seat.objects.filter(theirs).exclude(table__status=Status.CLOSED)
    return list(held.values_list("table__code", flat=True))
