"""The parts of a night's page as HTML. The page asks again, and is sent those that differ."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from euchre_site.clubs import access
from euchre_site.clubs.evening import board, prizes, snapshot
from euchre_site.clubs.evening.snapshot import Snapshot
from euchre_site.clubs.evening.viewpoint import Viewpoint
from euchre_site.clubs.hall import entries
from euchre_site.clubs.models import Member, Night
from euchre_site.clubs.schedule import listings
from euchre_site.clubs.seasons import selectors as seasons
from tables.infra.links import absolute_url

# The rest of a large night's standings are on a page of their own.
STANDINGS_SHOWN = 32


@dataclass(frozen=True)
class Part:
    html: SafeString
    digest: str


def render(request: HttpRequest, night: Night, member: Member | None) -> dict[str, Part]:
    now = snapshot.of(night)
    lines = board.lines(now.latest, board.live_progress(now.in_play)) if now.latest else ()
    me = Viewpoint(now, member, lines)
    context = {"night": night, "club": night.club, "now": now, "me": me, "time": timezone.now()}
    return {
        "about": _part("about", context),
        "you": _part("you", context | {"user": request.user}),
        "afterwards": _part("afterwards", context | (_what_follows(night) if now.is_over else {})),
        "score": _part("score", {"setup": _score_setup(night, me)}),
        "controls": _part("controls", context),
        "people": _part("people", context | _roll(now)) if me.organizes else _shared("here", now),
        "prizes": _shared("prizes", now),
        "board": _board(now, lines, me.organizes, now.bell_has_rung),
        "standings": _part("standings", context | {"rows": _leaders(me)}),
        "rounds": _shared("rounds", now),
        "link": _part("link", context | {"link": absolute_url(request, night.get_absolute_url())}),
        "leave": _part("leave", context),
    }


def _part(name: str, context: dict[str, Any]) -> Part:
    html = render_to_string(f"clubs/evening/parts/{name}.html", context)
    return Part(html, _digest(html))


def _digest(html: str) -> str:
    return hashlib.sha256(html.encode()).hexdigest()[:12]


@lru_cache(maxsize=48)
def _shared(name: str, now: Snapshot) -> Part:
    return _part(name, {"night": now.night, "now": now, "prizes": prizes.of(now.standings)})


@lru_cache(maxsize=32)
def _board(now: Snapshot, lines: tuple[board.TableLine, ...], organizes: bool, rung: bool) -> Part:
    context = {"night": now.night, "now": now, "lines": lines}
    return _part("board", context | {"organizes": organizes, "rung": rung})


def _score_setup(night: Night, me: Viewpoint) -> str:
    """Empty unless they sit at a table with real cards."""
    if night.mode == Night.Mode.CARDS and not night.is_over and me.member and me.place and me.line:
        return json.dumps(entries.own_table_setup(night, me.member, me.place))
    return ""


def _what_follows(night: Night) -> dict[str, Any]:
    return {
        "next_night": listings.coming(night.club_id).filter(listings.to_come()).first(),
        "season_url": seasons.current(night.club).get_absolute_url(),
    }


def _leaders(me: Viewpoint) -> list[snapshot.Standing]:
    rows = me.snapshot.standings[:STANDINGS_SHOWN]
    return [*rows, me.standing] if me.standing and me.standing not in rows else rows


def _roll(now: Snapshot) -> dict[str, Any]:
    """Everyone whom an organizer can check in or out, with whether they are in."""
    came = [each.member for each in now.attendances.values()]
    visitors = [member for member in came if member.status == Member.Status.VISITOR]
    members = [*access.members_of(now.night.club_id).select_related("player"), *visitors]
    members.sort(key=lambda member: (member.player.name.casefold(), member.pk))
    here = {each.member_id for each in now.here}
    return {
        "roll": [(member, member.pk in here) for member in members],
        "pinned": [each for each in now.here if each.pinned_table],
        "pairs": [
            each for each in now.here if each.partner_id and each.member_id < each.partner_id
        ],
    }
