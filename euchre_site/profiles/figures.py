"""A player's figures, read from their tallies."""

from datetime import datetime, timedelta
from math import sqrt
from typing import Any
from uuid import UUID

from euchre_site.history.models import Appearance, Over, Tally
from euchre_site.ratings.models import Rating
from euchre_site.web import plots
from tables import Level

_MATCHES_PLOTTED = 100
_REVIEWS_PLOTTED = 50
_PARTNERS_LISTED = 10
_RUN = 20


def of(player_id: int, *, own: bool) -> dict[str, Any]:
    """Partners are for the player's own eyes, since some come from private tables."""
    tallies = Tally.objects.filter(player=player_id)
    total = tallies.filter(over=Over.EVERYTHING).first() or Tally()
    partners = tallies.filter(over=Over.PARTNER).select_related("other").order_by("-played")
    levels = tallies.filter(over=Over.OPPONENT).exclude(level="")
    return {
        "total": total,
        "rating": Rating.objects.filter(player=player_id).first(),
        "partners": list(partners[:_PARTNERS_LISTED]) if own else [],
        "levels": sorted(levels, key=lambda tally: Level.values().index(tally.level)),
        "luck": [_luck("Jacks", total.jacks, total), _luck("Aces", total.aces, total)],
        "plots": [plot for plot in (_rating_plot(player_id), _form_plot(player_id)) if plot],
    }


def costs(player_id: int) -> tuple[dict[str, Any] | None, list[UUID]]:
    """A plot of the cost a hand in the latest matches, and those of them that have no review."""
    latest = Appearance.objects.filter(player=player_id, finished=True, hands__gt=0)
    fields = "match", "ended_at", "seat", "hands", "match__review__costs"
    rows = list(latest.order_by("-ended_at").values_list(*fields)[:_REVIEWS_PLOTTED])
    done = [row for row in reversed(rows) if row[-1]]
    series = {
        stage.capitalize(): [round(lost[seat][stage] / hands, 2) for *_, seat, hands, lost in done]
        for stage in ("bidding", "play")
    }
    ends = _ends(done[0][1], done[-1][1]) if done else ("", "")
    note = "Against the coach’s choices. Lower is better."
    plot = plots.lines("Points lost a hand", series, ends, including=(0, 0.2), note=note)
    return plot, [row[0] for row in rows if not row[-1]]


def _luck(name: str, dealt: int, total: Tally) -> dict[str, Any]:
    margin = 1.96 * sqrt(total.rank_variance)
    low, high = max(round(total.rank_mean - margin), 0), round(total.rank_mean + margin)
    return {
        "name": name,
        "dealt": dealt,
        "expected": round(total.rank_mean),
        "low": low,
        "high": high,
        "most": max(high, dealt),
    }


def _rating_plot(player_id: int) -> dict[str, Any] | None:
    rated = Appearance.objects.filter(player=player_id, rating_after__isnull=False)
    latest = rated.order_by("-ended_at").values_list("ended_at", "rating_before", "rating_after")
    rows = list(latest[:_MATCHES_PLOTTED])[::-1]
    if not rows:
        return None
    ratings = [rows[0][1] or 0, *(after or 0 for _, _, after in rows)]
    return plots.lines("Rating", {"Rating": ratings}, _ends(rows[0][0], rows[-1][0]))


def _form_plot(player_id: int) -> dict[str, Any] | None:
    played = Appearance.objects.filter(player=player_id, finished=True).order_by("-ended_at")
    rows = list(played.only("ended_at", "result", "absent")[:_MATCHES_PLOTTED])[::-1]
    if not rows:
        return None
    runs = [rows[max(end - _RUN, 0) : end] for end in range(1, len(rows) + 1)]
    rates = [100 * sum(row.credited for row in run) / len(run) for run in runs]
    ends = _ends(rows[0].ended_at, rows[-1].ended_at)
    note = f"Each point covers the last {_RUN} matches up to then."
    return plots.lines("Win rate", {"Won": rates}, ends, including=(0, 100), unit="%", note=note)


def _ends(first: datetime, last: datetime) -> tuple[object, object]:
    """Moments less than a day apart may have the same date in the viewer's zone."""
    return first if last - first > timedelta(days=1) else "Start", last
