"""A player's figures, read from their tallies."""

from math import sqrt
from typing import Any

from euchre_site import plots
from euchre_site.history.models import Appearance, Over, Tally
from euchre_site.ratings.models import Rating
from tables.models import Level

_MATCHES_PLOTTED = 100
_PARTNERS_LISTED = 10
_RUN = 20


def figures(player_id: int, *, own: bool) -> dict[str, Any]:
    """Partners are for the player's own eyes, since some come from private tables."""
    tallies = Tally.objects.filter(player=player_id)
    total = tallies.filter(over=Over.EVERYTHING).first() or Tally()
    partners = tallies.filter(over=Over.PARTNER).select_related("other").order_by("-played")
    levels = tallies.filter(over=Over.OPPONENT).exclude(level="")
    return {
        "total": total,
        "rating": Rating.objects.filter(player=player_id).first(),
        "partners": list(partners[:_PARTNERS_LISTED]) if own else [],
        "levels": sorted(levels, key=lambda tally: Level.values.index(tally.level)),
        "luck": [_luck("Jacks", total.jacks, total), _luck("Aces", total.aces, total)],
        "plots": [plot for plot in (_rating_plot(player_id), _form_plot(player_id)) if plot],
    }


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
    return plots.lines("Rating", {"Rating": ratings}, (rows[0][0].date(), rows[-1][0].date()))


def _form_plot(player_id: int) -> dict[str, Any] | None:
    played = Appearance.objects.filter(player=player_id, finished=True).order_by("-ended_at")
    rows = list(played.only("ended_at", "result", "absent")[:_MATCHES_PLOTTED])[::-1]
    if not rows:
        return None
    runs = [rows[max(end - _RUN, 0) : end] for end in range(1, len(rows) + 1)]
    rates = [100 * sum(row.credited for row in run) / len(run) for run in runs]
    ends = rows[0].ended_at.date(), rows[-1].ended_at.date()
    title = f"Win rate over each run of {_RUN} matches"
    return plots.lines(title, {"Won": rates}, ends, including=(0, 100), unit="%")
