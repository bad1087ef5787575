"""The kinds of decision in a hand, by which puzzles and mistakes are sorted. It needs no numba."""

from enum import StrEnum

from bots.medium.knowledge import SeatKnowledge
from euchre import Move, View
from euchre.cards import NO_TRUMP, left_bower, right_bower, suit_of
from euchre.seats import team_of

# An ending begins when a seat is down to this many cards.
_CARDS_IN_AN_ENDING = 3


class Theme(StrEnum):
    ORDERING_UP = "ordering_up"
    NEXT = "next"
    NAMING_TRUMP = "naming_trump"
    LONERS = "loners"
    DISCARDS = "discards"
    OPENING_LEADS = "opening_leads"
    SECOND_LEADS = "second_leads"
    FOLLOWING = "following"
    LONER_DEFENSE = "loner_defense"
    ENDINGS = "endings"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def summary(self) -> str:
        return _WORDS[self][1]


_WORDS = {
    Theme.ORDERING_UP: ("Ordering up", "Take the turned card’s suit, or pass"),
    Theme.NEXT: ("Next", "They turned it down: call next, cross, or pass"),
    Theme.NAMING_TRUMP: ("Naming trump", "Your side turned it down: name a suit, or pass"),
    Theme.LONERS: ("Loners", "Go alone, or take your partner along"),
    Theme.DISCARDS: ("The discard", "Which card the dealer puts away"),
    Theme.OPENING_LEADS: ("Opening leads", "The first card of the hand"),
    Theme.SECOND_LEADS: ("The second lead", "You took the first trick, and lead again"),
    Theme.FOLLOWING: ("Playing to a trick", "Win it, trump it, or let it go"),
    Theme.LONER_DEFENSE: ("Defending against a loner", "Find the trick that stops it"),
    Theme.ENDINGS: ("Endings", "The last three tricks"),
}


def theme_of(view: View, best: Move) -> Theme:
    """The theme of the decision before the seat on turn, whose best move is `best`."""
    knowledge = SeatKnowledge(view)
    if view.phase in ("round_one", "round_two", "blind"):
        return _of_a_bid(knowledge, best)
    if view.phase == "discard":
        return Theme.DISCARDS
    if view.alone and not knowledge.is_making:
        return Theme.LONER_DEFENSE
    if len(view.hand) <= _CARDS_IN_AN_ENDING:
        return Theme.ENDINGS
    if view.trick:
        return Theme.FOLLOWING
    return Theme.SECOND_LEADS if view.tricks else Theme.OPENING_LEADS


def _of_a_bid(knowledge: SeatKnowledge, best: Move) -> Theme:
    phase = knowledge.view.phase
    if phase == "blind":
        return Theme.NAMING_TRUMP
    if best.alone or (best.suit and _invites_a_loner(knowledge, best.suit)):
        return Theme.LONERS
    if phase == "round_one":
        return Theme.ORDERING_UP
    return Theme.NAMING_TRUMP if team_of(knowledge.dealer) == knowledge.team else Theme.NEXT


def _invites_a_loner(knowledge: SeatKnowledge, suit: str) -> bool:
    """Whether a player would think of it: four trump, or three with two of the bowers and aces."""
    if suit == NO_TRUMP:
        return False
    cards = list(knowledge.view.hand)
    if knowledge.view.phase == "round_one" and knowledge.seat == knowledge.dealer:
        cards.append(knowledge.upcard)
    trumps = sum(suit_of(card, suit) == suit for card in cards)
    tops = sum(card in (right_bower(suit), left_bower(suit)) or card[0] == "A" for card in cards)
    return trumps >= 4 or (trumps == 3 and tops >= 2)
