"""The Play button: one table for the whole club, opened when need be."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

import tables
from euchre import Rules
from euchre.seats import SEATS
from euchre_site.clubs import access, origins
from euchre_site.clubs.models import Club, ClubTable, Member
from euchre_site.clubs.table import usual_seats
from tables import Ending, Status
from tables.infra.refusals import Refusal
from tables.models import Seat, Table

_POLICY = tables.Policy(hints=False, counts=False)
_A_BREAK = timedelta(minutes=10)
_AN_EVENING = timedelta(hours=6)
_CLOSED_AT_ONCE = 20


def play(member: Member) -> str:
    """The table's code. The member has a seat there, if one was free for them."""
    with transaction.atomic():
        club = access.lock(member.club_id)
        member = access.member(club.pk, member.player_id)
        if (old := current(club.pk)) and _is_outdated(old, club):
            close_if_idle(club.pk)
        table = current(club.pk) or _open(club, member.player_id)
        if _free_deserted_seats(table, member.player_id):
            # A table closes when its last person goes.
            table = current(club.pk) or _open(club, member.player_id)
        _seat(table, member)
    return table.code


def current(club_id: int) -> Table | None:
    """The table that Play would lead to. With none, Play opens a new one."""
    # Whoever came back alone to a finished table would get a rematch with three bots.
    over = Q(status=Status.FINISHED, paused_at__lt=timezone.now() - _A_BREAK)
    return _unclosed(club=club_id).exclude(over).exclude(_forgotten()).first()


def close(club_id: int) -> None:
    for table in _unclosed(club=club_id):
        tables.close_table(table.code, Ending.DESERTED)


def close_if_idle(club_id: int) -> None:
    """So that the next Play follows the club's new choices, if that disturbs nobody."""
    if _unclosed(club=club_id).exclude(status=Status.PLAYING).exclude(paused_at=None).exists():
        close(club_id)


def unseat(member: Member) -> None:
    for table in _unclosed(club=member.club_id):
        with suppress(Refusal):  # They had no seat there.
            tables.leave(table.code, member.player_id)


def close_forgotten() -> None:
    """So that Home does not offer last week's table in place of Play."""
    for table in _unclosed().filter(_forgotten())[:_CLOSED_AT_ONCE]:
        tables.close_table(table.code, Ending.DESERTED)


def _unclosed(**which: int) -> QuerySet[Table]:
    theirs = ClubTable.objects.filter(**which).values("table")
    return Table.objects.filter(pk__in=theirs).exclude(status=Status.CLOSED)


def _forgotten() -> Q:
    """A tablet that was left open keeps a table attended, so its match's times are asked too."""
    now = timezone.now()
    long_ago = now - _AN_EVENING
    return (
        Q(changed_at__lt=long_ago)
        | Q(status=Status.FINISHED, match__ended_at__lt=long_ago)
        | Q(match__started_at__lt=long_ago - _AN_EVENING, changed_at__lt=now - _A_BREAK)
    )


def _is_outdated(table: Table, club: Club) -> bool:
    rules_differ = Rules.parse(table.rules) != Rules.parse(club.rules)
    return rules_differ or club.call_url not in ("", table.call_url)


def _open(club: Club, player_id: int) -> Table:
    """Seats stay open until their people come, and the deal waits until all four are taken."""
    close(club.pk)
    tables.make_room(player_id)
    spec = tables.TableSpec(
        occupants=[None] * len(SEATS),
        opener_id=player_id,
        rules=Rules.parse(club.rules),
        policy=_POLICY,
        origin=origins.of_club(club),
        call_url=club.call_url,
        locked=False,
        starts_itself=True,
    )
    table = Table.objects.get(code=tables.open_table(spec).code)
    ClubTable.objects.update_or_create(club=club, defaults={"table": table})
    return table


def _seat(table: Table, member: Member) -> None:
    """Someone with no usual seat is put in nobody else's, though they may choose it there."""
    usual = usual_seats.of(member.club_id)
    spare = [seat for seat in SEATS if not usual[seat]]
    if member.usual_seat is not None:
        choices = list(dict.fromkeys([member.usual_seat, *spare, *SEATS]))
    else:
        # In a match they watch, until they ask for a bot's seat.
        choices = [] if table.status == Status.PLAYING else spare
    for position in choices:
        with suppress(Refusal):
            tables.sit_down(table.code, member.player_id, position)
            return


def _free_deserted_seats(table: Table, player_id: int) -> bool:
    """Someone who looked in at noon must not be dealt in when the other three come at seven."""
    deserted = Seat.objects.filter(
        table=table, table__status=Status.WAITING, away_since__lt=timezone.now() - _A_BREAK
    )
    gone = list(deserted.exclude(player=player_id).values_list("player", flat=True))
    for each in gone:
        with suppress(Refusal):
            tables.leave(table.code, each)
    return bool(gone)
