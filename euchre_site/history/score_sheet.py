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

_RESULTS = {"made": "Made it", "march": "March", "euchred": "Euchred", "thrown_in": "Thrown in"}


def teams(finished: FinishedMatch) -> list[str]:
    names = told_apart(finished.data["seats"])
    return [f"{names[team]} and {names[team + 2]}" for team in (0, 1)]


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
                "call": suit_name(hand.trump) + (", alone" if hand.alone else ""),
                "tricks": hand.tricks_won[team_of(hand.maker)],
            }
        sheet.append({**row, "result": _RESULTS[str(hand.result)]})
    return sheet
