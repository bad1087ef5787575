"""The usual card to lead."""

from collections.abc import Sequence

from bots.medium.knowledge import SeatKnowledge
from bots.medium.throwing import throw
from euchre.cards import Card


def lead(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    trumps = [card for card in knowledge.trumps if card in cards]
    side = [card for card in cards if card not in trumps]
    if trumps and (not side or _should_lead_trumps(knowledge, trumps, side)):
        return _which_trump(knowledge, trumps)
    return _which_side_card(knowledge, side)


def _should_lead_trumps(knowledge: SeatKnowledge, trumps: list[Card], side: list[Card]) -> bool:
    has_boss = knowledge.is_boss(trumps[-1])
    side_is_good = all(knowledge.is_boss(card) for card in side)
    if not knowledge.is_making:
        # A defender draws trumps only when the maker is running short of them.
        wins_the_rest = side_is_good and len(knowledge.out_in(knowledge.trump)) <= len(trumps) + 1
        return has_boss and wins_the_rest
    # With a march in sight, running trumps makes the defenders guess what to keep.
    runs_the_last = knowledge.won >= 3 and (has_boss or knowledge.view.alone)
    if knowledge.is_marching and (len(knowledge.trumps) > 1 or runs_the_last):
        return True
    if not knowledge.opponents_may_trump:
        return False
    if knowledge.view.maker != knowledge.seat:
        return (not knowledge.trumps_were_led and not knowledge.won) or (has_boss and side_is_good)
    has_side_boss = any(map(knowledge.is_boss, side))
    if len(trumps) == 1:
        # The maker's last trump is the way back in, so it stays until it settles the hand.
        draws_the_last = len(knowledge.out_in(knowledge.trump)) <= 2 + (not knowledge.lost)
        return has_boss and (knowledge.won >= 2 or side_is_good or draws_the_last)
    if len(trumps) == 2 and not has_side_boss and knowledge.won == 1:
        # With nothing to cash afterward, two trumps do better by trumping.
        return knowledge.is_boss(trumps[0]) or (has_boss and knowledge.trumps_were_led)
    return has_boss or len(trumps) > 2 or not knowledge.trumps_were_led


def _which_trump(knowledge: SeatKnowledge, trumps: list[Card]) -> Card:
    above = knowledge.cards_above(trumps[-1])
    forces_out_boss = len(trumps) > 1 and knowledge.cards_above(trumps[-2]) == above
    return trumps[-1] if not above or forces_out_boss or knowledge.is_marching else trumps[0]


def _which_side_card(knowledge: SeatKnowledge, side: list[Card]) -> Card:
    def chance_to_win(card: Card) -> tuple[bool, int, int]:
        suit = knowledge.suit(card)
        may_be_trumped = any(
            knowledge.may_hold(seat, knowledge.trump) and not knowledge.may_hold(seat, suit)
            for seat in knowledge.opponents
        )
        return not may_be_trumped, len(knowledge.out_in(suit)), knowledge.power(card)

    if bosses := [card for card in side if knowledge.is_boss(card)]:
        return max(bosses, key=chance_to_win)
    if knowledge.view.alone and knowledge.is_making:
        return max(side, key=knowledge.power)
    if knowledge.must_stop_a_loner:
        # A lead from under an ace would hand the loner the trick that the ace is kept for.
        return max(side, key=lambda c: (f"A{c[1]}" not in knowledge.aces, knowledge.power(c)))
    return throw(knowledge, side)
