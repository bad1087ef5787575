"""The table as it stood at a decision, from the seat that had to make it."""

from typing import Any

from django.utils.text import get_text_list

from euchre import Hand, Match, Record, View
from euchre.cards import suit_name
from euchre.seats import SEATS, partner_of, team_of
from euchre_site.accounts.names import told_apart


def names_of(seats: list[dict[str, Any]], own: int | None) -> list[str]:
    names = told_apart(seats)
    if own is not None:
        names[own], names[partner_of(own)] = "You", "Partner"
    return names


def contract(hand: Hand, names: list[str]) -> str:
    if hand.maker is None or not hand.trump:
        return "Everyone passed."
    return f"{names[hand.maker]} called {suit_name(hand.trump)}{', alone' if hand.alone else ''}."


def on_the_table(view: View, names: list[str]) -> list[tuple[str, str]]:
    """The trick so far, or in the bidding the turned card, each card with its label."""
    if view.trump:
        return [(names[seat], card) for seat, card in view.trick]
    assert view.upcard
    return [("Turned down" if view.phase == "round_two" else "Turned up", view.upcard)]


def scene(record: Record, match: Match, *, own: bool) -> dict[str, Any]:
    view = match.view(match.turn)
    names = names_of(record.holders[len(match.scored)], view.seat if own else None)
    assert match.hand and view.seat is not None and view.dealer is not None
    moments = {"play": f"trick {len(view.tricks) + 1}", "discard": "the discard"}
    team = team_of(view.seat)
    sides = ("Us", "Them") if own else (f"{names[view.seat]}’s side", "The others")
    return {
        "moment": moments.get(str(view.phase), "the bidding"),
        "caption": contract(match.hand, names) if view.trump else f"{names[view.dealer]} dealt.",
        "score": [(sides[0], view.score[team]), (sides[1], view.score[1 - team])],
        "bids": [] if view.trump else _bids(view, names),
        "table": on_the_table(view, names),
        "held": view.hand,
        "trump": view.trump,
    }


def _bids(view: View, names: list[str]) -> list[str]:
    """What was said before this turn, a sentence at a time."""
    assert view.seat is not None
    said = [
        f"{names[seat]} swapped a farmer’s hand."
        for seat, move in view.moves
        if move.kind == "swap"
    ]
    passed = [names[seat] for seat, move in view.moves if move.kind == "pass"]
    if view.phase == "round_two":
        said.append("All four passed.")
        if again := passed[len(SEATS) :]:
            said.append(f"{get_text_list(again, 'and')} passed again.")
    else:
        said.append(f"{get_text_list(passed, 'and')} passed." if passed else "First to bid.")
    return said
