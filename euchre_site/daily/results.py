"""A day's results, for somebody who has finished its deals."""

from datetime import date, timedelta
from statistics import fmean
from typing import Any

from euchre_site.daily.models import Attempt

_ROWS = 30
_MARKS = {1: "🟩", 0: "⬜", -1: "🟥"}


def of(own: Attempt) -> dict[str, Any]:
    assert own.points
    ranked = Attempt.objects.filter(day=own.day, on_time=True, player__is_active=True)
    others: list[Any] = list(ranked.exclude(pk=own.pk).values_list("points", flat=True))
    average = [fmean(hand) for hand in zip(*others, strict=True)]
    par, blank = own.day.par, [None] * len(own.points)
    rows = list(ranked.select_related("player").order_by("-total", "pk")[:_ROWS])
    if own.on_time and own not in rows:
        rows.append(own)
    totals = [sum(points) for points in others] + [own.total or 0] * own.on_time
    return {
        "hands": list(zip(own.points, par or blank, average or blank, strict=True)),
        "totals": (own.total, sum(par) if par else None, sum(average) if average else None),
        "others": len(others),
        "board": [(1 + sum(total > (row.total or 0) for total in totals), row) for row in rows],
        "share": _share(own) if par else "",
    }


def _share(own: Attempt) -> str:
    """Only how each hand compares with Hard's, which says nothing of the cards."""
    assert own.points and own.day.par
    leads = [ours - hards for ours, hards in zip(own.points, own.day.par, strict=True)]
    marks = "".join(_MARKS[(lead > 0) - (lead < 0)] for lead in leads)
    title = f"Euchre Hall daily deals, {own.day_id:%B} {own.day_id.day}"
    return f"{title}\n{marks}\n{sum(leads):+d} against Hard"


def streak(player_id: int, today: date) -> int:
    """Days in a row, up to today or, until today's is played, yesterday."""
    days = set(Attempt.objects.filter(player=player_id, on_time=True).values_list("day", flat=True))
    last, length = today if today in days else today - timedelta(days=1), 0
    while last - timedelta(days=length) in days:
        length += 1
    return length
