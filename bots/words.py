"""Moves and seats in a player's words. Plain Python, so the web process may import it."""

from euchre import Move, View
from euchre.cards import card_name, suit_name


def in_words(view: View, move: Move) -> str:
    """Such as "order up alone" or "play the jack of hearts"."""
    if move.kind == "call":
        ordered = "pick it up" if view.seat == view.dealer else "order up"
        call = ordered if view.phase == "round_one" else f"call {suit_name(str(move.suit))}"
        return f"{call} alone" if move.alone else call
    verb = "defend alone" if move.kind == "defend" else move.kind
    return f"{verb} the {', '.join(map(card_name, move.cards))}" if move.cards else verb


def place(view: View, seat: int | None) -> int:
    """How many places to the viewer's left a seat is: 0 is their own, and 2 their partner's."""
    assert seat is not None and view.seat is not None
    return (seat - view.seat) % 4


def seat_name(view: View, seat: int) -> str:
    """A bare "Left" or "Right" would be taken for a bower."""
    return ("You", "On your left", "Partner", "On your right")[place(view, seat)]
