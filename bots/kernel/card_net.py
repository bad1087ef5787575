"""The learned card player. It sees what its seat could see, and values each card in points.

It is quick enough to play out sampled deals, and to judge how well one explains the play so far.
"""

from typing import NamedTuple

from bots.kernel import nets, vectors
from bots.kernel.auction import DEALERS_TURN, Contract, KernelRules
from bots.kernel.bits import bit, count, has, highest, lowest, without_lowest
from bots.kernel.cards import (
    ACE,
    above,
    arrange,
    card_of,
    lane_of,
    next_suit,
    rank_of,
    ranks_in,
    suit_lane,
    suit_of,
)
from bots.kernel.jit import inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints, Layout, Position, beating, held, legal
from bots.kernel.seats import ALL_SEATS, are_opponents, partner_of, seat_after, steps_from

# The first slots describe the situation, and the rest one card.
SITUATION = 16
SLOTS = 24
WIDTH = 96
# The weights are whole numbers, so that twice as many fit in a register. This one stands for 1.
UNIT = 1024

add_situation = vectors.row_adder(WIDTH, nets.CHOICES, range(SITUATION))
add_card = vectors.row_adder(WIDTH, nets.CHOICES, range(SITUATION, SLOTS))
_output = vectors.output_reader(WIDTH, SLOTS * nets.CHOICES)


class PublicInfo(NamedTuple):
    """What every seat knows from the bidding. Cards are arranged."""

    idle: int
    """The cards that are out of play, though a seat can't tell."""
    upcard: int
    """As a set, which is empty unless the dealer took it."""
    dealer: int
    passes: int
    turned_rank: int
    turned_down: int
    """The lane of the suit that was turned down, if one was."""
    dealt: int
    """The live cards at the opening lead. It serves only to tell which have been played."""


@inner
def public_info(rules: KernelRules, contract: Contract, live: int) -> PublicInfo:
    upcard = arrange(bit(contract.upcard), contract.trump)
    idle = arrange(rules.deck, contract.trump) & ~live
    dealer, passes, rank = contract.dealer, contract.passes, min(rank_of(contract.upcard), ACE)
    if contract.picked_up:
        return PublicInfo(idle, upcard, dealer, passes, rank, 0, live)
    turned_down = lane_of(contract.upcard) if passes > DEALERS_TURN else 0
    return PublicInfo(idle & ~upcard, 0, dealer, passes, rank, turned_down, live)


@inner
def voids_after(voids: int, at: Position, card: int) -> int:
    """Four bits for each suit: the seats that have failed to follow it."""
    if at.led and not has(at.led, card):
        return voids | bit(4 * suit_of(lowest(at.led)) + at.turn)
    return voids


@inner
def _others_void(layout: Layout, seat: int, voids: int, lane: int) -> int:
    """Three bits, from this seat's left: which of the others can't play a card of this lane."""
    if not lane:
        return 0
    seats = ((voids >> (4 * suit_of(lowest(lane)))) & ALL_SEATS) | layout.out
    # With the set written twice, a shift turns it round the table.
    return ((seats | (seats << 4)) >> (seat + 1)) & 0b111


@inner
def _outranked(cards: int, unseen: int, most: int) -> int:
    """How many unseen cards beat the best of these, up to `most`. One more means no cards."""
    return min(count(unseen & above(highest(cards))), most) if cards else most + 1


@inner
def _others_played(layout: Layout, seat: int, played: int, most: int) -> int:
    """How many of these cards each other seat has played, up to `most`: a digit for each."""
    digits = 0
    for step in range(1, 4):
        cards = held(layout, played, seat_after(seat, step))
        digits = digits * (most + 1) + min(count(cards), most)
    return digits


@inner
def _side_suit(layout: Layout, seat: int, hand: int, unseen: int, voids: int, suit: int) -> int:
    """One input: what is held of a suit, how much of it is out, and who has none."""
    lane = suit_lane(suit)
    cards, void = hand & lane, _others_void(layout, seat, voids, lane)
    holding = min(count(cards), 3) * 3 - min(count(unseen & above(highest(cards | 1))), 2)
    holding = holding if cards else 0
    return (holding * 6 + min(count(unseen & lane), 5)) * 4 + (void & 2) + int((void & 5) != 0)


@inner
def describe(inputs: Ints, layout: Layout, at: Position, public: PublicInfo, voids: int) -> None:
    """Fill the situation's inputs. Each packs a few small features into a number below CHOICES.

    The shipped weights were trained on exactly these numbers, so any change needs `euchre train`.
    """
    seat, hand = at.turn, held(layout, at.live, at.turn)
    unseen, trumps = (at.live ^ hand) | public.idle, hand & layout.trumps
    maker, dealer = steps_from(seat, layout.maker), steps_from(seat, public.dealer)
    played, waiting = 4 - count(layout.out) - at.waiting, at.waiting - 1
    defending = are_opponents(seat, layout.maker)
    bosses = suits = 0
    for suit in range(4):
        lane = suit_lane(suit) & ~layout.trumps
        bosses += count(hand & (above(highest(unseen & lane)) if unseen & lane else lane))
        suits += int((hand & lane) != 0)
    second = trumps ^ bit(highest(trumps)) if trumps else 0
    losers = count(hand ^ trumps) - bosses
    trick = 0
    if at.led:
        trick = int(at.winner == partner_of(seat)) * 4 + has(layout.trumps, at.best) * 2
        trick = 1 + (trick + int(at.led == layout.trumps)) * 4 + _outranked(bit(at.best), unseen, 3)
    upcard = _outranked(public.upcard & unseen, unseen, 2) * 2
    upcard += int(trumps > public.upcard)
    trumps_out = min(count(unseen & layout.trumps), 9)

    inputs[0] = maker * 48 + count(layout.out) * 16 + played * 4 + dealer
    inputs[1] = (at.taken * 5 + at.lost) * 8 + defending * 4 + played
    inputs[2] = count(trumps) * 40 + trumps_out * 4 + maker
    inputs[3] = _outranked(trumps, unseen, 4) * 36 + _outranked(second, unseen, 4) * 6 + count(hand)
    inputs[4] = min(bosses, 4) * 50 + min(losers, 4) * 10 + suits * 2 + defending
    inputs[5] = trick * 4 + waiting
    inputs[6] = _others_void(layout, seat, voids, layout.trumps) * 32 + waiting
    inputs[6] += _others_void(layout, seat, voids, at.led) * 4
    inputs[7] = (upcard * 4 + dealer) * 8 + (public.passes & 4) + maker
    inputs[8] = min(count(unseen & at.led), 7) * 16 + waiting * 4
    inputs[8] += int((hand & at.led) != 0) * 2 + defending
    inputs[9] = min(count(public.idle), 24) * 10 + trumps_out

    # With no trumps, clubs take their place. `^ 3` gives the next suit, and the rest are alike.
    trump = suit_of(lowest(layout.trumps)) if layout.trumps else 0
    inputs[10] = _others_played(layout, seat, (public.dealt ^ at.live) & layout.trumps, 3) * 4
    inputs[10] += maker
    inputs[11] = ((ranks_in(hand, trump) >> (ACE - 1)) & 0b1111) * 16 + defending
    inputs[11] += ((ranks_in(unseen, trump) >> ACE) & 0b111) * 2
    one = _side_suit(layout, seat, hand, unseen, voids, trump ^ 1)
    other = _side_suit(layout, seat, hand, unseen, voids, trump ^ 2)
    inputs[12], inputs[13] = max(one, other), min(one, other)
    inputs[14] = _side_suit(layout, seat, hand, unseen, voids, trump ^ 3)
    inputs[15] = (public.passes * 8 + public.turned_rank) * 4 + maker


@inner
def describe_card(
    inputs: Ints, layout: Layout, at: Position, public: PublicInfo, voids: int, card: int
) -> None:
    seat, hand, lane = at.turn, held(layout, at.live, at.turn), lane_of(card)
    unseen, trump = (at.live ^ hand) | public.idle, has(layout.trumps, card)
    maker, played = steps_from(seat, layout.maker), 4 - count(layout.out) - at.waiting
    defending = are_opponents(seat, layout.maker)
    higher, length = count(unseen & above(card)), min(count(hand & lane), 4) - 1
    takes = has(beating(layout.trumps, at.best), card) if at.led else 1
    # Leading, following, trumping or throwing.
    act = 0 if not at.led else 1 if at.led == lane else 2 if trump else 3
    in_next = has(layout.trumps, card_of(next_suit(suit_of(card)), rank_of(card)))

    inputs[16] = trump * 128 + min(higher, 7) * 16 + takes * 8 + played * 2 + defending
    inputs[17] = trump * 128 + length * 32 + min(count(hand & above(card)), 3) * 8
    inputs[17] += min(count(unseen & lane), 7)
    inputs[18] = rank_of(card) * 16 + act * 4 + in_next * 2 + trump
    inputs[19] = _others_void(layout, seat, voids, lane) * 32 + trump * 16 + act * 4 + maker
    inputs[20] = act * 64 + min(higher, 3) * 16 + min(at.taken + at.lost, 3) * 4 + maker
    inputs[21] = trump * 128 + _outranked(hand & lane, unseen, 3) * 32 + min(higher, 3) * 8
    inputs[21] += length * 2 + defending
    inputs[22] = _others_played(layout, seat, (public.dealt ^ at.live) & lane, 2) * 8
    inputs[22] += act * 2 + trump
    beats_upcard = int((public.upcard & unseen) != 0) & int(bit(card) > public.upcard)
    kind = beats_upcard if trump else 2 + in_next + 2 * has(public.turned_down, card)
    inputs[23] = kind * 32 + steps_from(seat, public.dealer) * 8 + maker * 2 + int(act == 0)


@outlined
def value_cards(
    networks: Networks, layout: Layout, at: Position, public: PublicInfo, voids: int
) -> int:
    """The best legal card. `outputs` gets the value of each, from the lowest bit up."""
    net, inputs = networks.cards, networks.inputs
    shared, hidden = networks.situation_sums, networks.card_sums
    describe(inputs, layout, at, public, voids)
    add_situation(net, inputs, shared, shared)
    cards, choice, most = legal(layout, at), 0, -1e9
    for number in range(count(cards)):
        card = lowest(cards)
        cards = without_lowest(cards)
        describe_card(inputs, layout, at, public, voids, card)
        add_card(net, inputs, shared, hidden)
        value = networks.outputs[number] = _output(net, 0, hidden) / UNIT**2
        if value > most:
            choice, most = card, value
    return choice
