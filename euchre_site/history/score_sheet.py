"""A match hand by hand, for its score sheet."""

from typing import Any

from django.http import HttpRequest
from rest_framework.request import Request

from euchre.cards import suit_name
from euchre.seats import team_of
from euchre_site.accounts.names import told_apart
from euchre_site.history.finished import HANDS_A_PART, FinishedMatch, Part
from euchre_site.web.paging import Pages
from tables.infra.refusals import Refusal

_RESULTS = {"made": "Made it", "march": "March", "euchred": "Euchred", "thrown_in": "Passed out"}


def teams(record: dict[str, Any]) -> list[str]:
    names = told_apart(record["seats"])
    return [f"{names[team]} and {names[team + 2]}" for team in (0, 1)]


def heading(finished: FinishedMatch) -> dict[str, Any]:
    """What each of a match's pages says of it: its two sides, and its link's preview."""
    seats, score = finished.seats_in(finished.hand_count - 1), finished.data["score"]
    players = [
        {**seat, "name": name, "id": None if seat["kind"] == "bot" else seat["player"] or 0}
        for seat, name in zip(seats, told_apart(seats), strict=True)
    ]
    won = [finished.played_out and score[team] > score[1 - team] for team in (0, 1)]
    names, match = teams(finished.data), finished.match
    # A messaging app's servers read the preview, so only a public table's has names and a score.
    public = match and match.public
    return {
        "finished": finished,
        "teams": [{"players": players[t::2], "score": score[t], "won": won[t]} for t in (0, 1)],
        "label": match.get_origin().label if match else "Uploaded",
        "preview": f"{names[0]} {score[0]}, {names[1]} {score[1]}." if public else "",
    }


def page(finished: FinishedMatch, request: HttpRequest) -> tuple[Part, Pages]:
    """The hands that `?page=N` asks for."""
    pages = Pages()
    pages.size = HANDS_A_PART
    numbers = pages.paginate_queryset(range(finished.hand_count), Request(request))
    if not numbers:
        raise Refusal("not_found", "This match has no such page.")
    return finished.part_with(numbers[0]), pages


def rows(finished: FinishedMatch, part: Part) -> list[dict[str, Any]]:
    sheet = []
    hands = zip(part.record.match.scored, part.record.holders, strict=True)
    for number, (hand, seats) in enumerate(hands, part.first_hand):
        row = {
            "number": number + 1,
            "seq": finished.seqs[number],
            "score": finished.scores[number + 1],
            "points": hand.points,
        }
        if hand.maker is not None and hand.trump:
            row |= {
                "maker": told_apart(seats)[hand.maker],
                "call": suit_name(hand.trump),
                "alone": hand.alone,
                "tricks": hand.tricks_won[team_of(hand.maker)],
            }
        sheet.append({**row, "kind": hand.result, "result": _RESULTS[str(hand.result)]})
    return sheet
