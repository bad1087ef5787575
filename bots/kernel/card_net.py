"""The learned card player. It sees what its seat could see, and values each card in points.

It is quick enough to play out sampled deals, and to judge how well one explains the play so far.
"""

from typing import NamedTuple

from bots.kernel import nets, vectors
from bots.kernel.auction import Contract, House
from bots.kernel.bits import count, highest, lowest
from bots.kernel.cards import LANE, above, arrange, lane_of
from bots.kernel.jit import inner, outlined
from bots.kernel.nets import Brain
from bots.kernel.position import Ints, Layout, Position, beating, held, legal

# The first slots describe the situation, and the rest one card.
SITUATION = 10
SLOTS = 16
WIDTH = 64

add_situation = vectors.row_adder(WIDTH, nets.CHOICES, range(SITUATION))
add_card = vectors.row_adder(WIDTH, nets.CHOICES, range(SITUATION, SLOTS))
_output = vectors.output_reader(WIDTH, SLOTS * nets.CHOICES)


class Lore(NamedTuple):
    """What every seat knows from the bidding. Cards are arranged."""

    idle: int
    """The cards that are out of play, though a seat can't tell."""
    upcard: int
    """As a set, which is empty unless the dealer took it."""
    dealer: int
    round_two: int


@inner
def lore_of(house: House, contract: Contract, live: int) -> Lore:
    upcard = arrange(1 << contract.upcard, contract.trump)
    idle = arrange(house.deck, contract.trump) & ~live
    if contract.picked_up:
        return Lore(idle, upcard, contract.dealer, 0)
    return Lore(idle & ~upcard, 0, contract.dealer, contract.passes >> 2)


@inner
def voids_after(voids: int, at: Position, card: int) -> int:
    """Four bits for each suit: the seats that have failed to follow it."""
    if at.led and not at.led >> card & 1:
        return voids | 1 << (lowest(at.led) >> 2) + at.turn
    return voids


@inner
def _others_void(layout: Layout, seat: int, voids: int, lane: int) -> int:
    seats = (voids >> (lowest(lane) >> 2) & 15 | layout.out) if lane else 0
    return (seats | seats << 4) >> seat + 1 & 7


@inner
def _outranked(cards: int, unseen: int, most: int) -> int:
    return min(count(unseen & above(highest(cards))), most) if cards else most + 1


@inner
def describe(inputs: Ints, layout: Layout, at: Position, lore: Lore, voids: int) -> None:
    seat, hand = at.turn, held(layout, at.live, at.turn)
    unseen, trumps = at.live ^ hand | lore.idle, hand & layout.trumps
    maker, dealer = (layout.maker - seat) & 3, (lore.dealer - seat) & 3
    played, waiting = 4 - count(layout.out) - at.waiting, at.waiting - 1
    bosses = suits = 0
    for suit in range(4):
        lane = LANE << 16 * suit & ~layout.trumps
        bosses += count(hand & (above(highest(unseen & lane)) if unseen & lane else lane))
        suits += int(hand & lane != 0)
    second = trumps ^ 1 << highest(trumps) if trumps else 0
    losers = count(hand ^ trumps) - bosses
    trick = 0
    if at.led:
        trick = int(at.winner == seat ^ 2) * 4 + (layout.trumps >> at.best & 1) * 2
        trick = 1 + (trick + int(at.led == layout.trumps)) * 4 + _outranked(1 << at.best, unseen, 3)
    upcard = _outranked(lore.upcard & unseen, unseen, 2) * 2
    upcard += int(trumps > lore.upcard)
    trumps_out = min(count(unseen & layout.trumps), 9)

    inputs[0] = maker * 48 + count(layout.out) * 16 + played * 4 + dealer
    inputs[1] = (at.taken * 5 + at.lost) * 8 + (maker & 1) * 4 + played
    inputs[2] = count(trumps) * 40 + trumps_out * 4 + maker
    inputs[3] = _outranked(trumps, unseen, 4) * 36 + _outranked(second, unseen, 4) * 6 + count(hand)
    inputs[4] = min(bosses, 4) * 50 + min(losers, 4) * 10 + suits * 2 + (maker & 1)
    inputs[5] = trick * 4 + waiting
    inputs[6] = _others_void(layout, seat, voids, layout.trumps) * 32 + waiting
    inputs[6] += _others_void(layout, seat, voids, at.led) * 4
    inputs[7] = (upcard * 4 + dealer) * 8 + lore.round_two * 4 + maker
    inputs[8] = min(count(unseen & at.led), 7) * 16 + waiting * 4
    inputs[8] += int(hand & at.led != 0) * 2 + (maker & 1)
    inputs[9] = min(count(lore.idle), 24) * 10 + trumps_out


@inner
def describe_card(
    inputs: Ints, layout: Layout, at: Position, lore: Lore, voids: int, card: int
) -> None:
    seat, hand, lane = at.turn, held(layout, at.live, at.turn), lane_of(card)
    unseen, trump = at.live ^ hand | lore.idle, layout.trumps >> card & 1
    maker, played = (layout.maker - seat) & 3, 4 - count(layout.out) - at.waiting
    higher, length = count(unseen & above(card)), min(count(hand & lane), 4) - 1
    takes = beating(layout.trumps, at.best) >> card & 1 if at.led else 1
    # Leading, following, trumping or throwing.
    act = 0 if not at.led else 1 if at.led == lane else 2 if trump else 3
    in_next = layout.trumps >> (card ^ 48) & 1

    inputs[10] = trump * 128 + min(higher, 7) * 16 + takes * 8 + played * 2 + (maker & 1)
    inputs[11] = trump * 128 + length * 32 + min(count(hand & above(card)), 3) * 8
    inputs[11] += min(count(unseen & lane), 7)
    inputs[12] = (card & 15) * 16 + act * 4 + in_next * 2 + trump
    inputs[13] = _others_void(layout, seat, voids, lane) * 32 + trump * 16 + act * 4 + maker
    inputs[14] = act * 64 + min(higher, 3) * 16 + min(at.taken + at.lost, 3) * 4 + maker
    inputs[15] = trump * 128 + _outranked(hand & lane, unseen, 3) * 32 + min(higher, 3) * 8
    inputs[15] += length * 2 + (maker & 1)


@outlined
def value_cards(brain: Brain, layout: Layout, at: Position, lore: Lore, voids: int) -> int:
    """The best legal card. `outputs` gets the value of each, from the lowest bit up."""
    net, inputs, shared, hidden = brain.cards, brain.inputs, brain.shared, brain.hidden
    describe(inputs, layout, at, lore, voids)
    add_situation(net, inputs, shared, shared)
    cards, choice, most = legal(layout, at), 0, -1e9
    for number in range(count(cards)):
        card = lowest(cards)
        cards &= cards - 1
        describe_card(inputs, layout, at, lore, voids, card)
        add_card(net, inputs, shared, hidden)
        value = brain.outputs[number] = _output(net, 0, hidden)
        if value > most:
            choice, most = card, value
    return choice
