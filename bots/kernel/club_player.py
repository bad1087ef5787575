"""The card that a club player would choose: by the conventions, and by Medium's rules of thumb."""

from typing import NamedTuple

from bots.kernel.bits import bit, count, has, highest, lowest, without_lowest
from bots.kernel.cards import ACES, above, lane_of, rank_of, suit_lane, suit_of
from bots.kernel.heuristic import first_leads
from bots.kernel.jit import inner, outlined
from bots.kernel.position import Layout, Position, beating, held, legal
from bots.kernel.seats import ALL_SEATS, are_opponents, partner_of, seat_after

# With fewer trumps than this unplayed, they are taken to have been led.
_TRUMPS_BEFORE_A_LEAD = 6


class _Seen(NamedTuple):
    """What the seat on turn knows."""

    hand: int
    trumps: int
    unseen: int
    bosses: int
    voids: int
    making: int
    won: int
    lost: int
    alone: int
    """Whether the maker is."""
    rivals: int
    """The opponents who have yet to play to this trick."""


@inner
def _look(layout: Layout, at: Position, idle: int, voids: int) -> _Seen:
    hand = held(layout, at.live, at.turn)
    unseen, bosses = (at.live ^ hand) | idle, 0
    for suit in range(4):
        lane = suit_lane(suit)
        bosses |= hand & (above(highest(unseen & lane)) if unseen & lane else lane)
    making = 1 - are_opponents(at.turn, layout.maker)
    won, lost = (at.taken, at.lost) if making else (at.lost, at.taken)
    rivals, left = 0, at.waiting - 1
    for step in range(1, 4):
        seat = seat_after(at.turn, step)
        if left and not has(layout.out, seat):
            rivals, left = rivals | (step & 1) << seat, left - 1
    alone = has(layout.out, partner_of(layout.maker))
    return _Seen(
        hand, hand & layout.trumps, unseen, bosses, voids, making, won, lost, alone, rivals
    )


@inner
def _holders(seen: _Seen, lane: int) -> int:
    """The seats that may hold a card of this lane."""
    return ALL_SEATS & ~(seen.voids >> (4 * suit_of(lowest(lane)))) if seen.unseen & lane else 0


@inner
def _above(seen: _Seen, card: int) -> int:
    return count(seen.unseen & above(card))


@inner
def _must_stop_a_loner(seen: _Seen) -> bool:
    return seen.alone != 0 and not seen.making and not seen.won


@outlined
def _throw(layout: Layout, seen: _Seen, cards: int) -> int:
    """The card least likely to be missed."""
    side = cards & ~seen.trumps
    choice, least = lowest(cards), 1 << 30
    while side:
        card, side = lowest(side), without_lowest(side)
        suit = seen.hand & lane_of(card)
        if _must_stop_a_loner(seen):
            worth = 4 * has(_holders(seen, lane_of(card)), layout.maker)
            worth = (worth + int(card == highest(suit))) * 16 + 8 - _above(seen, card)
        else:
            worth = 2 * has(seen.bosses, card) + int(not seen.trumps or count(suit) > 1)
        worth = worth * 16 + rank_of(card)
        if worth < least:
            choice, least = card, worth
    return choice


@inner
def _should_lead_trumps(layout: Layout, at: Position, seen: _Seen, were_led: bool) -> bool:
    side, length = seen.hand ^ seen.trumps, count(seen.trumps)
    has_boss, side_is_good = (seen.trumps & seen.bosses) != 0, (side & ~seen.bosses) == 0
    out = count(seen.unseen & layout.trumps)
    if not seen.making:
        return has_boss and ((side_is_good and out <= length + 1) or (seen.won > 0 and were_led))
    runs_the_last = seen.won >= 3 and (has_boss or seen.alone != 0)
    if not seen.lost and (seen.alone or seen.won >= 3) and (length > 1 or runs_the_last):
        return True
    if not (_holders(seen, layout.trumps) & seen.rivals):
        return False
    if at.turn != layout.maker:
        return has_boss and side_is_good
    if length == 1:
        return has_boss and (seen.won >= 2 or side_is_good or out <= 2)
    if length == 2 and not (side & seen.bosses) and seen.won == 1:
        return (seen.trumps & ~seen.bosses) == 0 or (has_boss and were_led)
    return has_boss or length > 2 or not were_led


@inner
def _side_lead(layout: Layout, seen: _Seen, side: int) -> int:
    if not (side & seen.bosses) and not (seen.alone and (seen.making or not seen.won)):
        return _throw(layout, seen, side)
    choice, most = 0, -1
    while side:
        card, side = lowest(side), without_lowest(side)
        lane = lane_of(card)
        if has(seen.bosses, card):
            ruffers = seen.rivals & _holders(seen, layout.trumps) & ~_holders(seen, lane)
            merit = 16 + 16 * int(not ruffers) + count(seen.unseen & lane)
        else:
            merit = int(seen.making or not (seen.hand & lane & ACES))
        merit = merit * 16 + rank_of(card)
        if merit > most:
            choice, most = card, merit
    return choice


@inner
def _lead(layout: Layout, at: Position, seen: _Seen) -> int:
    unplayed = count((seen.trumps | seen.unseen) & layout.trumps)
    were_led = at.taken + at.lost > 0 and unplayed < _TRUMPS_BEFORE_A_LEAD
    cards = seen.hand if were_led else first_leads(layout, at)
    trumps, side = cards & seen.trumps, cards & ~seen.trumps
    if side and not (trumps and _should_lead_trumps(layout, at, seen, were_led)):
        return _side_lead(layout, seen, side)
    top = highest(trumps)
    rest = trumps ^ bit(top)
    forces_out_boss = rest != 0 and _above(seen, highest(rest)) == _above(seen, top)
    is_marching = seen.making and not seen.lost and (seen.alone or seen.won >= 3)
    needs_both = seen.making and seen.won == 1 and count(seen.hand) == 2
    goes_high = has(seen.bosses, top) or forces_out_boss or is_marching or needs_both
    return top if goes_high else lowest(trumps)


@inner
def _follow_suit(layout: Layout, at: Position, seen: _Seen, cards: int, winners: int) -> int:
    rivals, higher = seen.rivals & _holders(seen, at.led), _above(seen, highest(winners))
    # Of the cards that are as good as the highest, the lowest.
    strongest = winners
    while _above(seen, lowest(strongest)) > higher:
        strongest = without_lowest(strongest)
    if not are_opponents(at.winner, at.turn):
        helps = rivals and _above(seen, at.best) - higher > min(higher, 1)
        return lowest(strongest) if helps else _throw(layout, seen, cards)
    return lowest(strongest if rivals and not (at.led == layout.trumps and higher) else winners)


@inner
def _should_trump(layout: Layout, at: Position, seen: _Seen, trump: int, spare: int) -> bool:
    is_boss, higher = has(seen.bosses, trump) != 0, _above(seen, at.best)
    if not are_opponents(at.winner, at.turn):
        if has(layout.trumps, at.best) or not (seen.rivals & _holders(seen, at.led)):
            return False
        return higher > 0 if _must_stop_a_loner(seen) else higher > 1 and not is_boss
    if seen.lost >= 2 or (seen.alone and seen.making):
        return True
    if has(layout.trumps, at.best):
        return not (trump != lowest(seen.trumps) and is_boss and seen.won < 2)
    if not higher or at.waiting < 3 - count(layout.out):
        return True
    if at.turn == layout.maker:
        return not seen.lost or count(seen.trumps) > 2
    return has(seen.bosses, spare) != 0 or not (is_boss and count(seen.trumps) == 1)


@outlined
def club_card(layout: Layout, at: Position, idle: int, voids: int) -> int:
    """`idle` is the unseen cards that no playing seat holds."""
    cards, seen = legal(layout, at), _look(layout, at, idle, voids)
    if not at.led:
        return _lead(layout, at, seen)
    winners = cards & beating(layout.trumps, at.best)
    if winners & at.led:
        return _follow_suit(layout, at, seen, cards, winners)
    spare = _throw(layout, seen, cards)
    if winners and _should_trump(layout, at, seen, lowest(winners), spare):
        return lowest(winners)
    return spare
