"""Which matches somebody may see, and how each is listed."""

from datetime import UTC, date, datetime, time, tzinfo
from typing import Any
from uuid import UUID

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.fields.json import KeyTextTransform

from euchre_site.history import damage, signals
from euchre_site.history.finished import FinishedMatch
from euchre_site.history.models import Appearance, Outcome, Upload
from tables import FORMER_PLAYER, Ending, Level
from tables.infra.refusals import Refusal
from tables.models import Match, Tenure


def find(id: str, viewer_id: int | None) -> FinishedMatch:
    """Whoever has a finished match's id may open it, unless another app refuses."""
    finished = load(id)
    if finished.match:
        signals.opening_match.send(None, match=finished.match, viewer_id=viewer_id)
    return finished


def no_such_match() -> Refusal:
    return Refusal("not_found", "There is no finished match with this id.")


def load(id: str) -> FinishedMatch:
    try:
        key = UUID(id)
    except ValueError:
        raise no_such_match() from None
    played_here = Match.objects.filter(ending=Ending.FINISHED).filter(recorded=True)
    if match := played_here.filter(id=key).first():
        record = damage.record_of(match)
        return FinishedMatch(key, record.to_json(), match, record)
    if upload := Upload.objects.filter(id=key).first():
        return FinishedMatch(key, upload.record)
    raise no_such_match()


def matches(viewer_id: int | None, player: int, **filters: Any) -> QuerySet[Appearance]:
    """A player's finished matches, newest first, for the API. `result` is their side's."""
    result = filters.pop("result", "")
    rows = _appearances(viewer_id, player, **filters).filter(finished=True)
    return rows.filter(result=result) if result else rows


def history(viewer_id: int | None, player: int, **filters: Any) -> QuerySet[Appearance]:
    """The same for people, with the rated matches that were deserted. `result` is an `Outcome`."""
    outcome = filters.pop("result", "")
    held = Tenure.objects.filter(match=OuterRef("match"), player=OuterRef("player"))
    rows = (
        _appearances(viewer_id, player, **filters)
        .alias(left_at=Subquery(held.order_by("-first_hand").values("left_at")[:1]))
        .annotate(
            label=KeyTextTransform("label", "match__origin"),
            outcome=Case(
                When(absent=True, left_at__isnull=False, then=Value(Outcome.LEFT.value)),
                When(absent=True, then=Value(Outcome.AWAY.value)),
                When(finished=False, then=Value(Outcome.UNFINISHED.value)),
                default="result",
            ),
        )
    )
    return rows.filter(outcome=outcome) if outcome else rows


def _appearances(
    viewer_id: int | None,
    player: int,
    *,
    partner: str = "",
    opponent: str = "",
    since: date | None = None,
    until: date | None = None,
    zone: tzinfo = UTC,
) -> QuerySet[Appearance]:
    """Others are named by id, and bots by level. The dates are days in `zone`."""
    rows = Appearance.objects.filter(player=player)
    if viewer_id != player:
        shared = Appearance.objects.filter(match=OuterRef("match"), player=viewer_id or 0)
        rows = rows.filter(Q(public=True) | Exists(shared))
    if partner:
        rows = rows.filter(_is("partner", partner))
    if opponent:
        rows = rows.filter(_is("left", opponent) | _is("right", opponent))
    if since:
        rows = rows.filter(ended_at__gte=_moment(since, time.min, zone))
    if until:
        rows = rows.filter(ended_at__lte=_moment(until, time.max, zone))

    return rows.select_related("partner", "left", "right").order_by("-ended_at")


def _moment(day: date, hour: time, zone: tzinfo) -> datetime:
    # On the calendar's first and last days, the same moment in UTC may be off the calendar.
    return datetime.combine(day, hour, UTC if day in (date.min, date.max) else zone)


def _is(seat: str, who: str) -> Q:
    return Q(**{f"{seat}_level" if who in Level.values() else seat: who})


def listing(row: Appearance) -> dict[str, Any]:
    def occupant(seat: str) -> dict[str, Any]:
        if level := getattr(row, f"{seat}_level"):
            return {"id": None, "name": f"{level.capitalize()} bot", "level": level}
        player = getattr(row, seat)
        return {"id": player and player.pk, "name": str(player or FORMER_PLAYER), "level": None}

    rated = row.rating_after is not None and row.rating_before is not None
    return {
        "id": row.match_id,
        "ended_at": row.ended_at,
        "seat": row.seat,
        "result": row.result,
        "score": [row.score_for, row.score_against][:: -1 if row.seat % 2 else 1],
        "score_for": row.score_for,
        "score_against": row.score_against,
        "partner": occupant("partner"),
        "opponents": [occupant("left"), occupant("right")],
        "rating_change": (row.rating_after or 0) - (row.rating_before or 0) if rated else None,
    }


def history_listing(row: Any) -> dict[str, Any]:
    """Takes a row of `history()`."""
    return listing(row) | {
        "outcome": Outcome(row.outcome),
        "label": row.label or "",
        "finished": row.finished,
    }


def seat_in(finished: FinishedMatch, player_id: int | None) -> int | None:
    if finished.match is None or player_id is None:
        return None
    held = finished.match.tenures.filter(player=player_id).order_by("-first_hand").first()
    return held.position if held else None
