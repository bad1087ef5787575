"""Whether the rest of the tricks are certainly one seat's, from that seat's view alone."""

from euchre.cards import Card, power, suit_of
from euchre.moves import Move
from euchre.view import View


def sure_lead(view: View) -> Move | None:
    """The next lead of a seat that takes every trick left, however the unseen cards lie.

    It draws trump from the top, and then leads its other suits from the top. Even its partner
    can't overtake it. None unless the seat is on lead with two or more cards.
    """
    if view.phase != "play" or view.turn != view.seat or view.trick or len(view.hand) < 2:
        return None
    trump, out = view.trump, _still_out(view)
    # Trump outranks every other card, so it comes first.
    leads = sorted(view.hand, key=lambda card: power(card, trump), reverse=True)
    for card in leads:
        suit = suit_of(card, trump)
        if suit != trump and any(suit_of(other, trump) == trump for other in out):
            return None
        rivals = [other for other in out if suit_of(other, trump) == suit]
        if any(power(other, trump) > power(card, trump) for other in rivals):
            return None
        # At worst one player holds them all, and follows with the lowest.
        if rivals:
            out.remove(min(rivals, key=lambda other: power(other, trump)))
    return Move("play", cards=(leads[0],))


def _still_out(view: View) -> set[Card]:
    """The cards that another seat may still play."""
    # These are the cards played, and the seat's own discard or swap.
    gone = {card for _, move in view.moves for card in move.cards}
    picked_up = any(move.kind == "discard" for _, move in view.moves)
    if view.upcard and (view.dealer in view.sitting_out or not picked_up):
        gone.add(view.upcard)
    others = {0, 1, 2, 3} - view.sitting_out - {view.seat}
    voids = {
        (seat, led)
        for trick in view.tricks
        for led in [suit_of(trick.plays[0][1], view.trump)]
        for seat, card in trick.plays
        if suit_of(card, view.trump) != led
    }
    return {
        card
        for card in set(view.rules.cards) - gone - set(view.hand)
        if any((seat, suit_of(card, view.trump)) not in voids for seat in others)
    }
