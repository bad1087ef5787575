"""Why one card is led rather than another."""

from collections.abc import Iterator

from bots.coach import keeping
from bots.coach.claims import Claim, Kind
from bots.coach.contrast import Contrast
from euchre.cards import NO_TRUMP, left_bower, right_bower
from euchre.sure_tricks import sure_lead


def points(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    if at.suit(card) == at.suit(other):
        return _within_a_suit(at)
    if at.is_trump(card):
        return _trump(at)
    return _not_trump(at) if at.is_trump(other) else _between_side_suits(at)


def _partner_waits_for_trump(at: Contrast) -> bool:
    return at.view.maker == at.partner and not at.trumps_were_led and len(at.view.hand) > 2


def _bower_to_partner(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    bowers = right_bower(at.trump), left_bower(at.trump)
    if _partner_waits_for_trump(at) and card in bowers and other not in bowers:
        yield Claim(Kind.BOWER_TO_PARTNER, (card,))


def _within_a_suit(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    if at.power(card) < at.power(other):
        if at.threats(card) and len(threats := at.threats(other)) == 1:
            yield Claim(Kind.DRIVE_OUT, (other, threats[0]))
        yield from _holding_the_ace(at)
        yield Claim(Kind.LEAD_LOW, (other,))
        return
    yield from _bower_to_partner(at)
    if at.is_trump(card) and at.threats(other) and not at.threats(card):
        yield Claim(Kind.TOP_TRUMP, (card,))
    yield from _side_winner(at)
    if len(at.threats(card)) < len(at.threats(other)):
        yield Claim(Kind.LEAD_HIGH, (card, other))


def _side_winner(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    if at.is_trump(card) or at.threats(card):
        return
    if at.is_sure(card):
        if not at.is_sure(other):
            yield Claim(Kind.SURE_WINNER, (card,))
    elif at.threats(other) and not any(at.can_trump(seat, at.suit(card)) for seat in at.opponents):
        yield Claim(Kind.TOP_OF_SUIT, (card,))


def _trump(at: Contrast) -> Iterator[Claim]:
    card = at.cards[0]
    if not at.held_against(at.trump):
        yield Claim(Kind.RUN_TRUMP, (card,))
        return
    if sure_lead(at.view) and not at.threats(card):
        yield Claim(Kind.ALL_WINNERS)
    yield from _bower_to_partner(at)
    if _partner_waits_for_trump(at):
        yield Claim(Kind.TRUMP_TO_PARTNER)
    if winners := [held for held in at.side_cards if at.is_boss(held)]:
        yield Claim(Kind.DRAW_FOR_A_WINNER, (max(winners, key=at.power),))
    if not at.threats(card):
        yield Claim(Kind.TOP_TRUMP, (card,))
    if (mates := at.beside(card)) and len(threats := at.threats(mates[0])) == 1:
        yield Claim(Kind.DRIVE_OUT, (mates[0], threats[0]))
    yield Claim(Kind.DRAW_TRUMP if at.is_making else Kind.DRAW_THE_MAKERS_TRUMP)


def _not_trump(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    if not at.held_against(at.trump):
        yield Claim(Kind.NO_TRUMP_TO_DRAW)
    if at.view.tricks or at.is_making:
        yield from _side_winner(at)
    yield from _for_partner_to_trump(at)
    yield from keeping.guard(at)
    if len(at.view.hand) == 2:
        yield Claim(Kind.TRUMP_FOR_THE_LAST_TRICK, (other,))
    yield from _forcing(at)
    if not at.is_making and not at.view.tricks:
        yield Claim(Kind.NO_TRUMP_LEAD_ON_DEFENSE, (card,))
    if at.threats(card) and not at.threats(other):
        yield Claim(Kind.WINS_LATER, (other,))
    yield Claim(Kind.TRUMP_IN_RESERVE, (other,))


def _for_partner_to_trump(at: Contrast) -> Iterator[Claim]:
    suit, others = map(at.suit, at.cards)
    partner = at.partner
    if partner is None or at.is_boss(at.cards[0]):
        return
    if at.can_trump(partner, suit) and not at.can_trump(partner, others):
        yield Claim(Kind.PARTNER_CAN_TRUMP, suit=suit, seat=partner)


def _forcing(at: Contrast) -> Iterator[Claim]:
    suit, others = map(at.suit, at.cards)
    for seat in at.opponents:
        is_worth_it = seat == at.view.maker or at.is_boss(at.cards[0])
        if is_worth_it and at.can_trump(seat, suit) and not at.can_trump(seat, others):
            yield Claim(Kind.FORCE_A_TRUMP, suit=suit, seat=seat)


def _holding_the_ace(at: Contrast) -> Iterator[Claim]:
    if at.must_stop_a_loner and at.aces == [at.cards[1]] and at.trump != NO_TRUMP:
        yield Claim(Kind.HOLD_THE_ACE, (at.cards[1],))


def _between_side_suits(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    suit, others = at.suit(card), at.suit(other)
    yield from _holding_the_ace(at)
    if at.must_stop_a_loner and len(at.aces) > 1 and card in at.aces and other not in at.aces:
        yield Claim(Kind.TWO_ACES, (card,))
    yield from _side_winner(at)
    yield from _for_partner_to_trump(at)
    for seat in at.opponents:
        if at.can_trump(seat, others) and not at.can_trump(seat, suit):
            yield Claim(Kind.OPPONENT_CAN_TRUMP, suit=others, seat=seat)
    yield from _forcing(at)
    if at.threats(card):
        yield from _between_losers(at)
    elif not at.threats(other):
        yield from _less_likely_trumped(at)
        if {card, other} <= set(at.aces) and at.length(card) < at.length(other):
            yield Claim(Kind.SHORTER_ACE, (card,))


def _less_likely_trumped(at: Contrast) -> Iterator[Claim]:
    suit, others = map(at.suit, at.cards)
    if at.held_against(at.trump) and len(at.out_in(suit)) > len(at.out_in(others)):
        is_next = (left := left_bower(at.trump)) and left[1] == others and not at.view.tricks
        by_one = len(at.out_in(suit)) - len(at.out_in(others)) == 1
        kind = Kind.AVOID_NEXT if is_next and by_one else Kind.LESS_LIKELY_TRUMPED
        yield Claim(kind, at.cards)


def _between_losers(at: Contrast) -> Iterator[Claim]:
    """The best card can be beaten in its suit."""
    card, other = at.cards
    suit, others = at.suit(card), at.suit(other)
    mates = at.beside(card)
    if not at.threats(other):
        yield Claim(Kind.WINNER_CAN_WAIT, (other,))
    yield from keeping.guard(at)
    if mates and len(threats := at.threats(mates[0])) == 1:
        yield Claim(Kind.DRIVE_OUT, (mates[0], threats[0]))
    if at.trump == NO_TRUMP and max(map(at.length, at.view.hand)) == at.length(card) > at.length(
        other
    ):
        yield Claim(Kind.LONG_SUIT, suit=suit)
    if (
        at.partner is not None
        and at.held_against(at.trump, [at.partner])
        and others not in at.voids[at.partner]
        and len(at.out_in(suit)) < len(at.out_in(others))
    ):
        yield Claim(Kind.PARTNER_MAY_BE_VOID, at.cards)
    if len(at.threats(other)) < min(len(at.threats(card)), 3) and at.power(card) < at.power(other):
        yield Claim(Kind.LEAD_LOW, (other,))
    if len(at.threats(card)) < len(at.threats(other)) and at.power(card) > at.power(other):
        yield Claim(Kind.LEAD_HIGH, (card, other))
