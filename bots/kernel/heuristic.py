"""Heuristics for burying and playing, in which a seat uses only what it could see."""

from bots.kernel.bits import count, has, highest, lowest, without_lowest
from bots.kernel.cards import (
    ACES,
    EACH_LANE,
    JOKER,
    LEFT_BOWER,
    above,
    arrange,
    arrange_card,
    lane_of,
    rank_of,
    strongest,
    suit_lane,
    trump_lane,
    weakest,
)
from bots.kernel.jit import inner, outlined
from bots.kernel.position import Layout, Position, beating, held, legal
from bots.kernel.seats import are_opponents, partner_of


@outlined
def bury(printed: int, trump: int) -> int:
    """The printed card that the dealer buries: one that empties a side suit and costs no ace."""
    hand = arrange(printed, trump)
    choice, least = 0, 1 << 30
    while printed:
        candidate = lowest(printed)
        printed = without_lowest(printed)
        card = arrange_card(candidate, trump)
        suit = hand & lane_of(card)
        length = 6 if suit & ACES else count(suit)
        if suit & trump_lane(trump):
            length = 8
        elif has(ACES, card):
            length = 7
        worth = length * (JOKER + 1) + rank_of(card)
        if worth < least:
            choice, least = candidate, worth
    return choice


@inner
def first_leads(layout: Layout, at: Position) -> int:
    """The cards that the conventions allow for a seat's first lead, before any lead of trump."""
    hand = held(layout, at.live, at.turn)
    trumps = hand & layout.trumps
    side = hand ^ trumps
    aces, cards = side & ACES, hand
    if at.turn == partner_of(layout.maker):
        bowers = trumps & (EACH_LANE * (0b111 << LEFT_BOWER))
        cards = bowers if bowers else trumps
    elif at.turn != layout.maker and not at.taken + at.lost:
        cards = aces if aces and layout.trumps else side
        if has(layout.out, partner_of(layout.maker)) and count(aces) == 1:
            cards = side ^ aces
    return cards if cards else hand


@inner
def _throw(cards: int, trumps: int, bosses: int, singletons: int) -> int:
    side = cards & ~trumps
    spare = side & ~bosses
    if spare & singletons:
        return weakest(spare & singletons)
    return weakest(spare if spare else side if side else cards)


@inner
def _should_lead_trumps(layout: Layout, at: Position, hand: int, unseen: int, bosses: int) -> bool:
    trumps = hand & layout.trumps
    has_boss = (trumps & bosses) != 0
    side_is_good = (hand & ~trumps & ~bosses) == 0
    if are_opponents(at.turn, layout.maker):
        return has_boss and side_is_good
    if has_boss and not at.lost and at.taken >= 3:
        return True
    if not (unseen & layout.trumps):
        return False
    early = at.taken + at.lost < 2
    if at.turn != layout.maker:
        return early or (has_boss and side_is_good)
    if count(trumps) == 1:
        return has_boss and (at.taken >= 2 or side_is_good)
    return has_boss or count(trumps) > 2 or early


@outlined
def usual_card(layout: Layout, at: Position, idle: int) -> int:
    """What a sound player would play. `idle` is the unseen cards that no playing seat holds."""
    cards = legal(layout, at)
    if not without_lowest(cards):
        return lowest(cards)
    hand = held(layout, at.live, at.turn)
    unseen = (at.live ^ hand) | idle
    trumps = hand & layout.trumps
    bosses = singletons = 0
    for suit in range(4):
        lane = suit_lane(suit)
        bosses |= hand & (above(highest(unseen & lane)) if unseen & lane else lane)
        if trumps and count(hand & lane) == 1:
            singletons |= hand & lane

    winners = cards & beating(layout.trumps, at.best)
    if not at.led:
        side = hand ^ trumps
        if trumps and (not side or _should_lead_trumps(layout, at, hand, unseen, bosses)):
            return highest(trumps) if trumps & bosses else lowest(trumps)
        if side & bosses:
            return strongest(side & bosses)
        if at.turn == layout.maker and has(layout.out, partner_of(at.turn)):
            return strongest(side)
    elif winners:
        contested = at.waiting > 1 and (winners & at.led) != 0
        if are_opponents(at.winner, at.turn):
            if contested and (winners & bosses):
                return lowest(winners & bosses)
            return highest(winners) if contested and not (winners & trumps) else lowest(winners)
        if contested and (winners & bosses) and (unseen & above(at.best)):
            return lowest(winners & bosses)
    return _throw(cards, trumps, bosses, singletons)
