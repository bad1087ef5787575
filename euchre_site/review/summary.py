"""What a review comes to for one seat, and what a player's reviews come to."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from bots.odds import chance_to_win
from euchre import Record
from euchre.seats import left_of, team_of
from euchre_site import plots
from euchre_site.history import sheet
from euchre_site.history.models import Appearance

_COSTLIEST = 3
_MATCHES_PLOTTED = 50


def for_seat(record: Record, decisions: list[dict[str, Any]], seat: int) -> dict[str, Any]:
    team, hands = team_of(seat), len(record.match.scored)
    mistakes = [each for each in decisions if each["seat"] == seat and each["cost"]]
    # What the computer played for an absent person was not their decision.
    if any(each["seat"] == seat and each["by"] == "person" for each in decisions):
        mistakes = [each for each in mistakes if each["by"] == "person"]
    mistakes.sort(key=lambda each: -each["cost"])
    ours, theirs = (
        sum(each["cost"] for each in decisions if team_of(each["seat"]) == side)
        for side in (team, 1 - team)
    )
    margin = sum(hand.points[team] - hand.points[1 - team] for hand in record.match.scored)
    skill = round(theirs - ours, 1)
    return {
        "costliest": mistakes[:_COSTLIEST],
        "lesser": mistakes[_COSTLIEST:],
        "cost_a_hand": sum(each["cost"] for each in mistakes) / hands,
        "margin": margin,
        "skill": skill,
        "luck": margin - skill,
        "plot": plots.lines(
            "The chance to win",
            {"The chance": list(_chances(record, team))},
            ("Start", f"Hand {hands}"),
            including=(0, 100),
            unit="%",
        ),
    }


def _chances(record: Record, team: int) -> Iterator[float]:
    dealer = record.match.scored[0].deal.dealer
    for played, score in enumerate(sheet.scores(record)):
        deals = team_of(dealer) == team
        yield round(
            100 * chance_to_win(record.match.rules, score[team], score[1 - team], deals, played)
        )
        dealer = left_of(dealer)


def over_time(player_id: int) -> tuple[dict[str, Any] | None, list[UUID]]:
    """A plot of the cost a hand in the latest matches, and those of them that have no review."""
    latest = Appearance.objects.filter(player=player_id, finished=True, hands__gt=0)
    fields = "match", "ended_at", "seat", "hands", "match__review__costs"
    rows = list(latest.order_by("-ended_at").values_list(*fields)[:_MATCHES_PLOTTED])
    done = [row for row in reversed(rows) if row[-1]]
    series = {
        stage.capitalize(): [
            round(costs[seat][stage] / hands, 2) for *_, seat, hands, costs in done
        ]
        for stage in ("bidding", "play")
    }
    ends = (done[0][1].date(), done[-1][1].date()) if done else ("", "")
    plot = plots.lines("Points lost a hand", series, ends, including=(0, 0.2))
    return plot, [row[0] for row in rows if not row[-1]]
