"""Making a club, and changing what its organizers may change."""

from collections.abc import Callable
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.db import transaction
from limits import RateLimitItemPerHour

import tables
from euchre_site.clubs import access, leaving
from euchre_site.clubs.house import changes
from euchre_site.clubs.models import Club, Member
from euchre_site.clubs.models.club import new_link_key
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.infra.text import is_blank, one_line

NAME_LENGTH = 60
NOTICE_LENGTH = 1000
NEW_CLUBS = RateLimitItemPerHour(20)


@cache
def zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def checked_name(typed: str) -> str:
    return one_line(typed, "A club’s name", NAME_LENGTH)


def checked_zone(typed: str) -> str:
    if typed not in zones():
        raise Refusal("bad_message", "The time zone must be one such as America/Chicago.")
    return typed


def checked_notice(typed: str) -> str:
    notice = typed.replace("\r\n", "\n").strip()
    if is_blank(notice):
        return ""
    one_line(notice.replace("\n", " ").replace("\t", " "), "A notice", NOTICE_LENGTH)
    return notice


CHECKS: dict[str, Callable[[str], str]] = {
    "name": checked_name,
    "zone": checked_zone,
    "notice": checked_notice,
    "call_url": tables.checked_call_link,
}


def _checked(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: CHECKS[key](value) if key in CHECKS else value for key, value in fields.items()}


def create(player_id: int, **fields: Any) -> Club:
    fields = _checked(fields)
    message = f"You can start {NEW_CLUBS.amount} clubs an hour. Try again later."
    limits.spend(NEW_CLUBS, "clubs", player_id, message=message)
    with transaction.atomic():
        club = Club.objects.create(**fields)
        Member.objects.create(club=club, player_id=player_id, organizer=True)
    return club


def change(organizer: Member, **fields: Any) -> None:
    with access.as_organizer(organizer) as club:
        Club.objects.filter(pk=club.pk).update(**_checked(fields))
        changes.announce(club.pk)


def replace_link(organizer: Member) -> None:
    change(organizer, link_key=new_link_key())


def close(organizer: Member) -> None:
    with access.as_organizer(organizer) as club:
        leaving.close(club.pk)
