"""The page for a television across the room. Long lists become pages that turn by themselves."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import Any

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_site.clubs import access
from euchre_site.clubs.evening import prizes
from euchre_site.clubs.hall import charts
from euchre_site.clubs.models import Night
from euchre_site.clubs.nights import selectors
from tables.infra.links import absolute_url

# How many fit on a page, as css/clubs/television.css lays them out.
ROOMY_NAMES = 16
CROWDED_NAMES = 42
RESULTS = 7
STANDINGS = 14
NAMED_WINNERS = 4


@require_safe
@never_cache
def page(request: HttpRequest, night: int) -> HttpResponse:
    return render(request, "clubs/hall/television.html", _context(request, night))


@require_safe
@never_cache
def screen(request: HttpRequest, night: int) -> HttpResponse:
    return render(request, "clubs/hall/screen.html", _context(request, night))


def _context(request: HttpRequest, night_id: int) -> dict[str, Any]:
    night, _ = access.night(night_id, request.user.pk)
    round = night.rounds.last()
    context: dict[str, Any] = {"night": night, "club": night.club, "round": round}
    if round is None:
        address = absolute_url(request, night.get_absolute_url())
        names = charts.checked_in(night)
        return context | {
            "present": len(names),
            "crowded": len(names) > ROOMY_NAMES,
            "name_pages": _pages(names, CROWDED_NAMES),
            "address": address,
            "qr": segno.make(address).svg_inline(light="#fff", omitsize=True),
        }
    chart = charts.chart(round)
    out = [table.row.number for table in chart.tables if table.row.score is None]
    rows = selectors.standings(night)
    won = prizes.of(rows)
    shown = charts.names_in(night.club_id)
    standings = [(shown[member.pk], row) for member, row in rows]
    scored = any(row.points for _, row in rows)
    playing = night.status == Night.Status.PLAYING
    ends_at = round.bell_at if out else selectors.next_round_at(night)
    return context | {
        "crowded": len(chart.by_name) > ROOMY_NAMES,
        "seat_pages": _pages(chart.by_name, CROWDED_NAMES),
        "result_pages": _pages(chart.tables, RESULTS),
        "standing_pages": _pages(standings, STANDINGS) if scored else [],
        "out": out,
        "out_in_words": in_ranges(out),
        "seconds_left": max(ceil((ends_at - timezone.now()).total_seconds()), 0)
        if ends_at and playing
        else None,
        "winners": _named(won["winner"], shown),
        "most_loners": _named(won["loners"], shown),
        "best_round": _named(won["best_round"], shown),
    }


def _pages(items: Sequence[Any], most: int) -> list[Sequence[Any]]:
    """Pages of about one length, so that the last is never a name alone."""
    size = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[start : start + size] for start in range(0, len(items), size)]


def _named(prize: prizes.Prize | None, shown: dict[int, str]) -> dict[str, Any] | None:
    if prize is None:
        return None
    names = [shown[member.pk] for member in prize.members]
    more = len(names[NAMED_WINNERS:])
    return {"figure": prize.figure, "names": names[:NAMED_WINNERS], "more": more}


def in_ranges(numbers: Sequence[int]) -> str:
    """1, 2, 5–9: fifty tables then fit on a line."""
    words = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        words += [f"{run[0]}–{run[-1]}"] if len(run) > 3 else run
    return ", ".join(words)
