"""Tells a club's open pages to look again. The frame holds nothing but the club's id."""

from collections.abc import Iterable

from euchre_site.clubs import access
from euchre_site.notifications import news


def announce(club_id: int, also: Iterable[int] = ()) -> None:
    members = access.members_of(club_id).values_list("player", flat=True)
    news.send([*members, *also], {"type": "club", "club": club_id})
