"""What an organizer prints: the seating chart, a card for each table, and one for each player."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from rest_framework import serializers

from euchre import Rules
from euchre.seats import partner_of
from euchre_site.clubs import access
from euchre_site.clubs.hall import charts
from euchre_site.clubs.models import Member, Night, Place
from euchre_site.web.parsing import query

PRINTS = {"chart": "Seating chart", "tables": "Table cards", "players": "Score cards"}
# Lines for a game to a target, which has no set number of hands.
HANDS_IN_A_GAME = 18
# With more lines than this, a card takes half a sheet and not a quarter.
LINES_ON_A_SMALL_CARD = 8


class PrintQuery(serializers.Serializer[Any]):
    what = serializers.ChoiceField(list(PRINTS), required=False)


@require_safe
@never_cache
def page(request: HttpRequest, night: int) -> HttpResponse:
    found, viewer = access.night(night, request.user.pk)
    round = charts.asked_round(request, found)
    what = query(PrintQuery, request).get("what", "chart" if round else "players")
    rules = Rules.parse(found.rules)
    hands = rules.hands or HANDS_IN_A_GAME
    lines = found.round_count if what == "players" else hands
    a_sheet = 4 if lines <= LINES_ON_A_SMALL_CARD else 2
    chart = charts.chart(round) if round else None
    cards: list[Any] = []
    if what == "players":
        cards = _score_cards(found, viewer, a_sheet)
    elif what == "tables" and chart:
        cards = chart.tables
    context = {
        "night": found,
        "club": found.club,
        "round": round,
        "rounds": found.rounds.all(),
        "chart": chart,
        "what": what,
        "title": PRINTS[what],
        "prints": PRINTS,
        "rules": rules.in_words(),
        "hands": range(1, hands + 1),
        "a_sheet": a_sheet,
        "sheets": [cards[start : start + a_sheet] for start in range(0, len(cards), a_sheet)],
    }
    return render(request, "clubs/hall/print.html", context)


def _score_cards(night: Night, viewer: Member | None, a_sheet: int) -> list[dict[str, Any]]:
    """For all who have checked in, with what is known filled in. Blank ones fill the last sheet."""
    members = set(night.attendances.values_list("member", flat=True))
    # Cards are often printed at home, before anyone has come. The roster is for members' eyes.
    if not night.rounds.exists() and access.is_member(viewer):
        members |= set(access.members_of(night.club_id).values_list("pk", flat=True))
    people = {pk: name for pk, name in charts.names_in(night.club_id).items() if pk in members}
    places = list(
        Place.objects.filter(round__night=night).values(
            "member", "round__number", "table", "table__number", "seat", "points", "loners"
        )
    )
    seated = {(place["table"], place["seat"]): place["member"] for place in places}
    known = {}
    for place in places:
        line: dict[str, Any] = dict(place)
        if (seat := place["seat"]) is not None:
            partner = seated.get((place["table"], partner_of(seat)), 0)
            line |= {"seat": charts.SEATS[seat][0], "partner": people.get(partner, "")}
        known[place["member"], place["round__number"]] = line
    named = sorted(people.items(), key=lambda person: person[1].casefold())
    named += [(0, "")] * (-len(named) % a_sheet if named else a_sheet)
    rounds = range(1, night.round_count + 1)
    return [
        {"name": name, "lines": [known.get((member, number)) for number in rounds]}
        for member, name in named
    ]
