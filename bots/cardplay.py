"""The rules of thumb by which a sound player buries, leads and follows."""

from collections.abc import Sequence

from bots.reading import Reading
from bots.strength import trumps_in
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


def play(reading: Reading, cards: Sequence[Card]) -> Card:
    """The usual choice among these legal cards."""
    return _follow(reading, cards) if reading.view.trick else _lead(reading, cards)


def _lead(reading: Reading, cards: Sequence[Card]) -> Card:
    trumps = sorted(trumps_in(cards, reading.trump), key=reading.power)
    side = [card for card in cards if card not in trumps]
    if trumps and (not side or _should_lead_trumps(reading, trumps, side)):
        high = reading.cards_above(trumps[-1])
        forces_out_boss = len(trumps) > 1 and reading.cards_above(trumps[-2]) == high
        return trumps[-1] if high == 0 or forces_out_boss else trumps[0]

    def may_be_trumped(card: Card) -> bool:
        return any(
            reading.may_hold(seat, reading.trump) and not reading.may_hold(seat, reading.suit(card))
            for seat in reading.opponents
        )

    def others_in_suit(card: Card) -> int:
        return sum(reading.suit(other) == reading.suit(card) for other in reading.outstanding)

    if bosses := [card for card in side if reading.is_boss(card)]:
        return max(
            bosses, key=lambda c: (not may_be_trumped(c), others_in_suit(c), reading.power(c))
        )
    if reading.view.alone and reading.view.maker == reading.seat:
        return max(side, key=reading.power)
    return throw(reading, side)


def _should_lead_trumps(reading: Reading, trumps: list[Card], side: list[Card]) -> bool:
    view = reading.view
    assert view.maker is not None
    has_boss = reading.is_boss(trumps[-1])
    side_is_good = all(reading.is_boss(card) for card in side)
    if team_of(view.maker) != reading.team:
        return has_boss and side_is_good
    won = view.tricks_won[reading.team]
    # With a march in sight, running trumps makes the defenders guess what to keep.
    if has_boss and won == len(view.tricks) and (won >= 3 or (view.alone and len(trumps) > 1)):
        return True
    if not any(reading.may_hold(seat, reading.trump) for seat in reading.opponents):
        return False
    trumps_were_led = any(reading.is_trump(plays[0][1]) for plays in reading.tricks)
    if view.maker != reading.seat:
        return not trumps_were_led or (has_boss and side_is_good)
    if len(trumps) == 1:
        # The maker's last trump is the way back in, so it stays until it settles the hand.
        return has_boss and (won >= 2 or side_is_good)
    return has_boss or len(trumps) > 2 or not trumps_were_led


def _follow(reading: Reading, cards: Sequence[Card]) -> Card:
    trick = reading.view.trick
    led = reading.suit(trick[0][1])
    winners = sorted(filter(reading.takes_lead, cards), key=reading.power)
    if not winners:
        return throw(reading, cards)
    threatened = any(reading.may_hold(seat, led) for seat in reading.opponents_to_play)
    contested = threatened and reading.suit(winners[0]) == led
    # Of the cards that are as good as the highest, the lowest.
    strongest = min(winners, key=reading.cards_above)
    if reading.partner_is_winning:
        partners = winning_play(trick, reading.trump)[1]
        secures = reading.is_boss(strongest) and not reading.is_boss(partners)
        return strongest if contested and secures else throw(reading, cards)
    if contested and (led != reading.trump or reading.is_boss(strongest)):
        return strongest
    return winners[0]


def throw(reading: Reading, cards: Sequence[Card]) -> Card:
    """The card least likely to be missed."""
    hand = reading.view.hand
    suits = [reading.suit(card) for card in hand]

    def worth(card: Card) -> tuple[bool, bool, bool, int]:
        if reading.is_trump(card):
            return True, True, True, reading.power(card)
        makes_void = reading.trump in suits and suits.count(reading.suit(card)) == 1
        return False, reading.is_boss(card), not makes_void, reading.power(card)

    return min(cards, key=worth)
