"""The usual card to play to a trick that another seat has led."""

from collections.abc import Sequence

from bots.medium.knowledge import SeatKnowledge
from bots.medium.throwing import throw
from euchre.cards import Card


def follow(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    winners = sorted(filter(knowledge.takes_lead, cards), key=knowledge.power)
    if not winners:
        return throw(knowledge, cards)
    if knowledge.suit(winners[0]) == knowledge.led:
        return _follow_suit(knowledge, cards, winners)
    side = [card for card in cards if not knowledge.is_trump(card)]
    if side and not _should_trump(knowledge, winners[0], throw(knowledge, side)):
        return throw(knowledge, side)
    if knowledge.partner_is_winning and not side:
        return throw(knowledge, cards)
    return _which_trump(knowledge, winners)


def partner_needs_help(knowledge: SeatKnowledge) -> bool:
    """Whether partner leads the trick only with a small card, which an opponent should beat."""
    if not knowledge.partner_is_winning or knowledge.is_trump(knowledge.winning_card):
        return False
    is_last_chance = knowledge.must_stop_a_loner and not knowledge.has_trump_stopper
    return knowledge.cards_above(knowledge.winning_card) >= (1 if is_last_chance else 2) and any(
        knowledge.may_hold(seat, knowledge.led) for seat in knowledge.opponents_to_play
    )


def _follow_suit(knowledge: SeatKnowledge, cards: Sequence[Card], winners: list[Card]) -> Card:
    rivals = [s for s in knowledge.opponents_to_play if knowledge.may_hold(s, knowledge.led)]
    # Of the cards that are as good as the highest, the lowest.
    strongest = min(winners, key=knowledge.cards_above)
    above = knowledge.cards_above(strongest)
    if knowledge.partner_is_winning:
        gain = knowledge.cards_above(knowledge.winning_card) - above
        return strongest if rivals and gain > (1 if above else 0) else throw(knowledge, cards)
    if not rivals:
        return winners[0]
    if knowledge.led != knowledge.trump:
        return strongest
    # Once the maker has played, the top trump can wait for a bigger catch.
    maker_has_played = not knowledge.is_making and knowledge.view.maker not in rivals
    if maker_has_played and knowledge.cards_above(winners[0]) <= 1 and len(knowledge.trumps) > 2:
        return winners[0]
    return winners[0] if above else strongest


def _which_trump(knowledge: SeatKnowledge, winners: list[Card]) -> Card:
    """The lowest, unless the next player is likely to be out of the suit too."""
    led = knowledge.led
    is_likely_overtrumped = any(
        knowledge.may_hold(seat, knowledge.trump)
        and (not knowledge.may_hold(seat, led) or len(knowledge.out_in(led)) < 2)
        for seat in knowledge.opponents_to_play
    )
    has_spare = len(winners) > 2 and knowledge.cards_above(winners[1]) <= 1
    return winners[1] if is_likely_overtrumped and has_spare else winners[0]


def _should_trump(knowledge: SeatKnowledge, trump: Card, spare: Card) -> bool:
    """Whether to take the trick with this trump, or to throw the spare card."""
    if knowledge.partner_is_winning:
        return partner_needs_help(knowledge) and (
            knowledge.must_stop_a_loner or not knowledge.is_boss(trump)
        )
    if knowledge.lost >= 2 or (knowledge.view.alone and knowledge.is_making):
        return True
    best = knowledge.winning_card
    if knowledge.is_trump(best):
        # The top trump takes a trick at any time, and the one under it may then take another.
        is_tenace = len(knowledge.trumps) == 2 and trump != knowledge.trumps[0]
        return not (is_tenace and knowledge.is_boss(trump) and knowledge.won < 2)
    partner_may_win = len(knowledge.view.trick) == 1 and not knowledge.is_boss(best)
    if not partner_may_win:
        return True
    if knowledge.view.maker == knowledge.seat:
        return not knowledge.lost or len(knowledge.trumps) > 2
    if knowledge.is_boss(spare) and knowledge.length(spare) == 1:
        return True
    if not knowledge.is_making and knowledge.has_trump_stopper and len(knowledge.trumps) > 1:
        # These trumps take their trick anyway, and partner may take this one.
        return False
    return not (knowledge.is_boss(trump) and len(knowledge.trumps) == 1)
