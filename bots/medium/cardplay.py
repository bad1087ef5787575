"""The heuristics by which a sound player buries, leads and follows."""

from collections.abc import Sequence

from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import trumps_in
from euchre.cards import Card, power, suit_of
from euchre.hand import winning_play
from euchre.seats import team_of


def bury(cards: Sequence[Card], trump: str | None) -> Card:
    """Empty a side suit if that costs no ace, and otherwise drop the weakest card."""
    suits = [suit_of(card, trump) for card in cards]

    def worth(card: Card) -> tuple[bool, bool, int, int]:
        suit = suit_of(card, trump)
        # A suit headed by its ace is not worth shortening.
        length = len(cards) if f"A{suit}" in cards else suits.count(suit)
        return suit == trump, suit != trump and card[0] == "A", length, power(card, trump)

    return min(cards, key=worth)


def play(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    """The usual choice among these legal cards."""
    return _follow(knowledge, cards) if knowledge.view.trick else _lead(knowledge, cards)


def _lead(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    trumps = sorted(trumps_in(cards, knowledge.trump), key=knowledge.power)
    side = [card for card in cards if card not in trumps]
    if trumps and (not side or _should_lead_trumps(knowledge, trumps, side)):
        high = knowledge.cards_above(trumps[-1])
        forces_out_boss = len(trumps) > 1 and knowledge.cards_above(trumps[-2]) == high
        return trumps[-1] if high == 0 or forces_out_boss else trumps[0]

    def may_be_trumped(card: Card) -> bool:
        return any(
            knowledge.may_hold(seat, knowledge.trump)
            and not knowledge.may_hold(seat, knowledge.suit(card))
            for seat in knowledge.opponents
        )

    def others_in_suit(card: Card) -> int:
        return sum(knowledge.suit(other) == knowledge.suit(card) for other in knowledge.outstanding)

    if bosses := [card for card in side if knowledge.is_boss(card)]:
        return max(
            bosses, key=lambda c: (not may_be_trumped(c), others_in_suit(c), knowledge.power(c))
        )
    if knowledge.view.alone and knowledge.view.maker == knowledge.seat:
        return max(side, key=knowledge.power)
    return throw(knowledge, side)


def _should_lead_trumps(knowledge: SeatKnowledge, trumps: list[Card], side: list[Card]) -> bool:
    view = knowledge.view
    assert view.maker is not None
    has_boss = knowledge.is_boss(trumps[-1])
    side_is_good = all(knowledge.is_boss(card) for card in side)
    if team_of(view.maker) != knowledge.team:
        return has_boss and side_is_good
    won = view.tricks_won[knowledge.team]
    # With a march in sight, running trumps makes the defenders guess what to keep.
    if has_boss and won == len(view.tricks) and (won >= 3 or (view.alone and len(trumps) > 1)):
        return True
    if not any(knowledge.may_hold(seat, knowledge.trump) for seat in knowledge.opponents):
        return False
    trumps_were_led = any(knowledge.is_trump(plays[0][1]) for plays in knowledge.tricks)
    if view.maker != knowledge.seat:
        return not trumps_were_led or (has_boss and side_is_good)
    if len(trumps) == 1:
        # The maker's last trump is the way back in, so it stays until it settles the hand.
        return has_boss and (won >= 2 or side_is_good)
    return has_boss or len(trumps) > 2 or not trumps_were_led


def _follow(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    trick = knowledge.view.trick
    led = knowledge.suit(trick[0][1])
    winners = sorted(filter(knowledge.takes_lead, cards), key=knowledge.power)
    if not winners:
        return throw(knowledge, cards)
    threatened = any(knowledge.may_hold(seat, led) for seat in knowledge.opponents_to_play)
    contested = threatened and knowledge.suit(winners[0]) == led
    # Of the cards that are as good as the highest, the lowest.
    strongest = min(winners, key=knowledge.cards_above)
    if knowledge.partner_is_winning:
        partners = winning_play(trick, knowledge.trump)[1]
        secures = knowledge.is_boss(strongest) and not knowledge.is_boss(partners)
        return strongest if contested and secures else throw(knowledge, cards)
    if contested and (led != knowledge.trump or knowledge.is_boss(strongest)):
        return strongest
    return winners[0]


def throw(knowledge: SeatKnowledge, cards: Sequence[Card]) -> Card:
    """The card least likely to be missed."""
    hand = knowledge.view.hand
    suits = [knowledge.suit(card) for card in hand]

    def worth(card: Card) -> tuple[bool, bool, bool, int]:
        if knowledge.is_trump(card):
            return True, True, True, knowledge.power(card)
        makes_void = knowledge.trump in suits and suits.count(knowledge.suit(card)) == 1
        return False, knowledge.is_boss(card), not makes_void, knowledge.power(card)

    return min(cards, key=worth)
