"""Why one card is given up and another kept, in a discard or on a trick that neither wins.

Like the modules for bids, leads and follows, it yields the claims that hold, most telling first.
"""

from collections.abc import Iterator

from bots.coach.claims import Claim, Kind
from bots.coach.contrast import Contrast


def guard(at: Contrast) -> Iterator[Claim]:
    """The other card is the second best of its suit, or all that keeps that from the best."""
    card, other = at.cards
    mates = at.beside(other)
    if len(mates) == 1 and card not in mates and len(at.view.hand) > 2:
        high = max(other, mates[0], key=at.power)
        if len(threats := at.threats(high)) == 1:
            yield Claim(Kind.GUARD, (high, threats[0]))


def points(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    if at.suit(card) == at.suit(other):
        if at.power(card) < at.power(other):
            is_winner = at.is_boss(other) and not at.is_boss(card)
            yield Claim(Kind.KEEP_WINNER if is_winner else Kind.KEEP_HIGHER, (other,))
    elif at.is_trump(other):
        yield from guard(at)
        yield Claim(Kind.KEEP_TRUMP, (other,))
    elif not at.is_trump(card):
        yield from _between_side_suits(at)


def _between_side_suits(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    suit, maker = at.suit(card), at.view.maker
    if at.is_boss(other) and not at.is_boss(card):
        yield Claim(Kind.KEEP_WINNER, (other,))
    if (
        maker in at.opponents
        and suit in at.voids[maker]
        and at.held_against(at.suit(other), [maker])
    ):
        yield Claim(Kind.KEEP_THE_MAKERS_SUIT, (other,), suit, maker)
    mates, others_mates = at.beside(card), at.beside(other)
    wants_a_void = at.trumps and len(at.view.hand) > 2 and at.out_in(suit)
    if wants_a_void and not mates and others_mates:
        yield Claim(Kind.VOID, suit=suit)
    is_lively = len(at.out_in(suit)) > len(at.out_in(at.suit(other)))
    if wants_a_void and not mates and not others_mates and is_lively:
        yield Claim(Kind.BETTER_VOID, at.cards)
    yield from guard(at)
    if others_mates and at.is_boss(others_mates[0]) and not (mates and at.is_boss(mates[0])):
        yield Claim(Kind.KEEP_BEHIND_A_WINNER, (other, others_mates[0]))
    if mates and not others_mates and at.power(mates[0]) > at.power(card):
        yield Claim(Kind.KEEP_BOTH_SUITS, (other, mates[0]))
    if at.cards_above(other) < at.cards_above(card):
        yield Claim(Kind.KEEP_BETTER, (other, card))
    if wants_a_void and len(mates) == 1 and len(others_mates) > 1:
        yield Claim(Kind.TOWARD_A_VOID, suit=suit)
    if at.is_boss(other) and len(at.out_in(at.suit(other))) > len(at.out_in(suit)):
        yield Claim(Kind.KEEP_THE_LIVELIER_SUIT, (other, card))
