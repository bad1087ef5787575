"""Sums up a review for one seat: its mistakes, its luck and its chance to win."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from bots.odds import chance_to_win
from euchre.seats import left_of, team_of
from euchre_site.accounts.names import told_apart
from euchre_site.history.finished import FinishedMatch, Part
from euchre_site.review import gaps, judging, scenes, verdicts
from euchre_site.web import plots

_COSTLIEST = 3


def for_seat(
    finished: FinishedMatch, part: Part, decisions: list[dict[str, Any]], seat: int, *, own: bool
) -> dict[str, Any]:
    """The mistakes are those of this part. The figures are for the whole match."""
    team, hands = team_of(seat), finished.hand_count
    decisions = [verdicts.shown(each) for each in decisions]
    mistakes = [each for each in decisions if each["seat"] == seat and each["cost"]]
    # What the computer played for an absent person was not their decision.
    if any(each["seat"] == seat and each["by"] == "person" for each in decisions):
        mistakes = [each for each in mistakes if each["by"] == "person"]
    before = [match for match, _, _ in judging.positions(part.record)]
    shown = [
        {
            **each,
            **_offers(finished, each),
            "scene": scenes.scene(part.record, before[each["seq"] - part.first_seq], own=own),
        }
        for each in sorted(mistakes, key=lambda each: -each["cost"])
        if part.first_hand < each["hand"] <= part.end_hand
    ]
    ours, theirs = (
        sum(each["cost"] for each in decisions if team_of(each["seat"]) == side)
        for side in (team, 1 - team)
    )
    leads = [score[team] - score[1 - team] for score in finished.scores]
    margin = leads[-1] - leads[0]
    skill = round(theirs - ours, 1)
    return {
        "costliest": shown[:_COSTLIEST],
        "lesser": shown[_COSTLIEST:],
        "judged": len(decisions),
        "unjudged": finished.seqs[-1] - len(decisions),
        "judged_here": any(each["seat"] == seat for each in decisions),
        "left_out": _left_out(finished, part),
        "cost_a_hand": sum(each["cost"] for each in mistakes) / hands,
        "margin": margin,
        "skill": skill,
        "luck": margin - skill,
        "plot": plots.lines(
            "The chance to win",
            {"The chance": list(_chances(finished, team))},
            ("Start", f"Hand {hands}"),
            including=(0, 100),
            unit="%",
        ),
    }


def _offers(finished: FinishedMatch, decision: dict[str, Any]) -> dict[str, Any]:
    missing = gaps.in_hand(finished, decision["hand"] - 1)
    return {
        "may_analyze": missing.may_analyze(decision["seat"]),
        "may_try_again": missing.may_try_again(decision["seq"]),
    }


def _left_out(finished: FinishedMatch, part: Part) -> list[dict[str, Any]]:
    """A row for each player in each hand."""
    rows = []
    for number in range(part.first_hand, part.end_hand):
        names = told_apart(finished.data["holders"][number])
        moves = sorted(gaps.left_out(finished, range(number, number + 1)), key=itemgetter("seat"))
        for seat, grouped in groupby(moves, itemgetter("seat")):
            own = list(grouped)
            kinds = [each["move"].split()[0] for each in own]
            bids = sum(kind not in ("discard", "swap") for kind in kinds)
            what = [f"{bids} bids" if bids > 1 else "bid"] * bool(bids)
            what += [kind for kind in ("swap", "discard") if kind in kinds]
            row = {"hand": number + 1, "name": names[seat], "what": " and ".join(what)}
            rows.append(row | {"seq": own[0]["seq"], "reason": own[0]["reason"]})
    return rows


def _chances(finished: FinishedMatch, team: int) -> Iterator[float]:
    dealer = finished.data["hands"][0]["dealer"]
    for played, score in enumerate(finished.scores):
        deals = team_of(dealer) == team
        yield round(
            100 * chance_to_win(finished.rules, score[team], score[1 - team], deals, played)
        )
        dealer = left_of(dealer)
