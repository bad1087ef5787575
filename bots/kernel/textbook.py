"""Play as Luke Fitz's article describes it. It is a frozen baseline: do not improve it."""

from bots.kernel.bits import count, has, highest, lowest
from bots.kernel.cards import (
    ACES,
    JACK,
    JOKER,
    LEFT_BOWER,
    RIGHT_BOWER,
    above,
    arrange,
    card_of,
    next_suit,
    rank_of,
    strongest,
    suit_lane,
    trump_lane,
    weakest,
)
from bots.kernel.jit import inner
from bots.kernel.position import Layout, Position, beating, held, legal
from bots.kernel.seats import are_opponents, partner_of


@inner
def _weakest(cards: int, trumps: int) -> int:
    return weakest(cards & ~trumps if cards & ~trumps else cards)


@inner
def bury(printed: int, trump: int) -> int:
    """The lowest lone side card that is no ace, or else the weakest card. It is printed."""
    hand, trumps = arrange(printed, trump), trump_lane(trump)
    lone = 0
    for suit in range(4):
        cards = hand & suit_lane(suit) & ~trumps
        lone |= cards if count(cards) == 1 else 0
    card = _weakest(lone & ~ACES if lone & ~ACES else hand, trumps)
    if rank_of(card) == LEFT_BOWER:
        return card_of(next_suit(trump), JACK)
    if rank_of(card) == RIGHT_BOWER:
        return card_of(trump, JACK)
    return JOKER if rank_of(card) == JOKER else card


@inner
def textbook_card(layout: Layout, at: Position, idle: int) -> int:
    cards, hand = legal(layout, at), held(layout, at.live, at.turn)
    trumps = hand & layout.trumps
    # The maker's last trump waits for a trick that would decide the hand.
    saving = at.turn == layout.maker and count(trumps) == 1 and at.taken < 2 and at.lost < 2
    if saving and cards != trumps:
        cards &= ~trumps
    if not at.led:
        makers = not are_opponents(at.turn, layout.maker)
        if (cards & trumps) and (makers or cards == trumps):
            return highest(trumps)
        return strongest(cards & ~trumps)
    winners = cards & beating(layout.trumps, at.best)
    last = at.waiting == 1
    trumped = has(layout.trumps, at.best) and at.led != layout.trumps
    safe = last or trumped or not (((at.live ^ hand) | idle) & above(at.best))
    if not winners or (at.winner == partner_of(at.turn) and safe):
        return _weakest(cards, trumps)
    return lowest(winners) if last or (winners & trumps) else highest(winners)
