"""The table as it stood at a decision, from the seat that had to make it."""

from typing import Any

from euchre import Match, Record
from euchre.cards import suit_name
from euchre.seats import partner_of
from euchre_site.accounts.names import told_apart


def scene(record: Record, match: Match, *, own: bool) -> dict[str, Any]:
    view = match.view(match.turn)
    assert view.seat is not None and view.dealer is not None
    names = told_apart(record.holders[len(match.scored)])
    if own:
        names[view.seat], names[partner_of(view.seat)] = "You", "Partner"
    if view.trump and view.maker is not None:
        alone = ", alone" if view.alone else ""
        caption = f"{names[view.maker]} called {suit_name(view.trump)}{alone}."
        table = [(names[seat], card) for seat, card in view.trick]
    else:
        assert view.upcard
        caption = f"{names[view.dealer]} dealt."
        table = [("Turned down" if view.phase == "round_two" else "Turned up", view.upcard)]
    moments = {"play": f"trick {len(view.tricks) + 1}", "discard": "the discard"}
    return {
        "moment": moments.get(str(view.phase), "the bidding"),
        "caption": caption,
        "table": table,
        "held": view.hand,
        "trump": view.trump,
    }
