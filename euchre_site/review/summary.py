"""Sums up a review for one seat: its mistakes, its luck and its chance to win."""

from collections.abc import Iterator
from typing import Any

from bots.odds import chance_to_win
from euchre import Record
from euchre.seats import left_of, team_of
from euchre_site.history import score_sheet
from euchre_site.review import judging, scenes
from euchre_site.web import plots

_COSTLIEST = 3


def for_seat(
    record: Record, decisions: list[dict[str, Any]], seat: int, *, own: bool
) -> dict[str, Any]:
    team, hands = team_of(seat), len(record.match.scored)
    mistakes = [each for each in decisions if each["seat"] == seat and each["cost"]]
    # What the computer played for an absent person was not their decision.
    if any(each["seat"] == seat and each["by"] == "person" for each in decisions):
        mistakes = [each for each in mistakes if each["by"] == "person"]
    before = [match for match, _, _ in judging.positions(record)]
    mistakes = [
        {**each, "scene": scenes.scene(record, before[each["seq"]], own=own)}
        for each in sorted(mistakes, key=lambda each: -each["cost"])
    ]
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
    for played, score in enumerate(score_sheet.scores(record)):
        deals = team_of(dealer) == team
        yield round(
            100 * chance_to_win(record.match.rules, score[team], score[1 - team], deals, played)
        )
        dealer = left_of(dealer)
