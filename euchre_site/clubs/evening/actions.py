"""What the buttons of a night's page do. Each names the state that it wants, so is safe to repeat.

A button's value is an action's name and its numbers, as in "end-table 2 5".
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction
from django.http import HttpRequest
from rest_framework import serializers

from euchre_site.accounts import names, services
from euchre_site.clubs import access
from euchre_site.clubs.evening import snapshot
from euchre_site.clubs.evening.viewpoint import Viewpoint
from euchre_site.clubs.models import Member, Night, RoundTable
from euchre_site.clubs.nights import attendance, planning, rounds
from tables.infra.refusals import Refusal

_NUMBER = serializers.IntegerField(min_value=1, max_value=2**31 - 1)


@dataclass(frozen=True)
class Outcome:
    message: str = ""
    # The code of a table to go to.
    table: str = ""


@dataclass(frozen=True)
class _Tap:
    request: HttpRequest
    night: Night
    viewer: Member | None

    @property
    def organizer(self) -> Member:
        return access.check_organizer(self.viewer)

    @property
    def member(self) -> Member:
        if self.viewer is None:
            raise Refusal("forbidden", "Join the night first.")
        return self.viewer

    def named(self, member_id: int) -> Member:
        if found := self.night.club.members.filter(pk=member_id).select_related("player").first():
            return found
        raise Refusal("not_found", "That person is not in this club.")

    def field(self, name: str, complaint: str) -> int:
        return _number(self.request.POST.get(name, ""), complaint)


def perform(request: HttpRequest, night: Night, viewer: Member | None) -> Outcome:
    name, *words = request.POST.get("do", "").split(" ", 3)
    action, count = _ACTIONS.get(name, (None, 0))
    complaint = "That is not something that this page can do. Reload it, and try again."
    if action is None or len(words) != count:
        raise Refusal("bad_message", complaint)
    return action(_Tap(request, night, viewer), *(_number(word, complaint) for word in words))


def _number(text: str, complaint: str) -> int:
    try:
        return int(_NUMBER.run_validation(text))
    except serializers.ValidationError:
        raise Refusal("bad_message", complaint) from None


def _arrive(tap: _Tap) -> Outcome:
    """Sent by the page itself, so it must not undo a check-out that the page had not heard of."""
    if Viewpoint(snapshot.of(tap.night), tap.viewer, ()).arrives:
        attendance.check_in(tap.night, tap.member.player_id, tap.member.player_id)
    return Outcome()


def _join(tap: _Tap) -> Outcome:
    typed = tap.request.POST.get("name", "").strip()
    name = names.checked(typed) if typed and tap.viewer is None else None
    player = services.player_for(tap.request)
    if name:
        services.rename(player, name)
    attendance.check_in(tap.night, player.pk, player.pk)
    return Outcome()


def _leave(tap: _Tap) -> Outcome:
    attendance.check_out(tap.night, tap.member.player_id, tap.member.player_id)
    return Outcome()


def _take_bot_seat(tap: _Tap) -> Outcome:
    return Outcome(table=attendance.take_bot_seat(tap.night, tap.member))


def _check_in(tap: _Tap, member_id: int) -> Outcome:
    attendance.check_in(tap.night, tap.organizer.player_id, tap.named(member_id).player_id)
    return Outcome()


def _check_out(tap: _Tap, member_id: int) -> Outcome:
    attendance.check_out(tap.night, tap.organizer.player_id, tap.named(member_id).player_id)
    return Outcome()


def _check_in_everyone(tap: _Tap) -> Outcome:
    """All or nobody. Organizers say for themselves whether they play."""
    by = tap.organizer
    here = tap.night.attendances.filter(checked_in=True).values("member")
    absent = access.members_of(tap.night.club_id).filter(organizer=False).exclude(pk__in=here)
    with transaction.atomic():
        for player_id in list(absent.values_list("player", flat=True)):
            attendance.check_in(tap.night, by.player_id, player_id)
    return Outcome()


def _check_out_everyone(tap: _Tap) -> Outcome:
    by = tap.organizer
    here = tap.night.attendances.filter(checked_in=True)
    with transaction.atomic():
        for player_id in list(here.values_list("member__player", flat=True)):
            attendance.check_out(tap.night, by.player_id, player_id)
    return Outcome()


def _pin(tap: _Tap) -> Outcome:
    by, member = tap.organizer, tap.named(tap.field("pinned", "Choose who stays at one table."))
    number = tap.field("table", "Type the table’s number, from 1 up.")
    attendance.pin(by, tap.night, member, number)
    return Outcome(f"{names.shown(member.player.name)} will stay at table {number}.")


def _unpin(tap: _Tap, member_id: int) -> Outcome:
    attendance.pin(tap.organizer, tap.night, tap.named(member_id), None)
    return Outcome()


def _pair(tap: _Tap) -> Outcome:
    by = tap.organizer
    one, other = (tap.named(tap.field(name, "Choose both partners.")) for name in ("one", "other"))
    attendance.pair(by, tap.night, one, other)
    return Outcome(
        f"{names.shown(one.player.name)} and {names.shown(other.player.name)} are partners."
    )


def _unpair(tap: _Tap, member_id: int) -> Outcome:
    attendance.pair(tap.organizer, tap.night, tap.named(member_id), None)
    return Outcome()


def _start(tap: _Tap, number: int) -> Outcome:
    _, is_new = rounds.start(tap.organizer, tap.night, number)
    return Outcome("" if is_new else f"Round {number} had already started. Nothing has changed.")


def _seat_again(tap: _Tap, number: int) -> Outcome:
    rounds.seat_again(tap.organizer, tap.night, number)
    return Outcome(f"Round {number} is seated again. Have everyone check their table.")


def _add_round(tap: _Tap, number: int) -> Outcome:
    by = tap.organizer
    if number > tap.night.round_count:
        planning.change(by, tap.night, round_count=number)
    return Outcome()


def _ring_bell(tap: _Tap, number: int) -> Outcome:
    rounds.ring_bell(tap.organizer, tap.night, number)
    return Outcome()


def _end_table(tap: _Tap, round_number: int, number: int) -> Outcome:
    by = tap.organizer
    in_round = RoundTable.objects.filter(round__night=tap.night, round__number=round_number)
    if (table := in_round.filter(number=number).first()) is None:
        raise Refusal("not_found", f"Round {round_number} has no table {number}.")
    rounds.end_table(by, tap.night, table)
    return Outcome(f"Table {number} has ended.")


def _finish(tap: _Tap) -> Outcome:
    rounds.finish(tap.organizer, tap.night)
    return Outcome()


# Each with how many numbers it takes.
_ACTIONS: dict[str, tuple[Callable[..., Outcome], int]] = {
    "arrive": (_arrive, 0),
    "join": (_join, 0),
    "leave": (_leave, 0),
    "take-bot-seat": (_take_bot_seat, 0),
    "check-in": (_check_in, 1),
    "check-out": (_check_out, 1),
    "check-in-everyone": (_check_in_everyone, 0),
    "check-out-everyone": (_check_out_everyone, 0),
    "pin": (_pin, 0),
    "unpin": (_unpin, 1),
    "pair": (_pair, 0),
    "unpair": (_unpair, 1),
    "start": (_start, 1),
    "seat-again": (_seat_again, 1),
    "add-round": (_add_round, 1),
    "bell": (_ring_bell, 1),
    "end-table": (_end_table, 2),
    "finish": (_finish, 0),
}
