"""Turns a seat's view into the numbers that the kernel reads."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from bots.kernel import auction
from bots.kernel.auction import NOBODY, Contract, House
from bots.kernel.cards import JOKER, NO_TRUMP
from bots.kernel.counting import Floats
from bots.kernel.position import Ints
from bots.kernel.sampler import BURIED, PLACES, SWAPPED, Facts
from bots.reading import Reading
from euchre import Move, Rules
from euchre.cards import RANKS, SUITS, Card, is_low
from euchre.seats import SEATS, team_of

SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS)} | {"N": NO_TRUMP}
CARD_NUMBERS = {
    rank + suit: 16 * SUIT_NUMBERS[suit] + RANKS.index(rank) for suit in SUITS for rank in RANKS
} | {"BB": JOKER}
CARDS = {number: card for card, number in CARD_NUMBERS.items()}


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << CARD_NUMBERS[card] for card in cards)


def seat_set(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def by_seat(values: Iterable[int]) -> int:
    """Four bits for each seat."""
    return sum(int(value) << 4 * seat for seat, value in enumerate(values))


def temper(thresholds: Sequence[Sequence[int]], shift: float = 0, blur: float = 2) -> Floats:
    return np.append(np.ravel(thresholds) + shift, blur).astype(np.float64)


@lru_cache(maxsize=256)
def house(rules: Rules) -> House:
    switches = (
        rules.stick_the_dealer,
        rules.no_trump,
        rules.canadian_loner,
        rules.must_hold_trump,
        rules.defend_alone,
        rules.lone_lead == "loner_left",
    )
    return House(card_set(rules.cards), *map(int, switches))


def facts(reading: Reading) -> Facts:
    view = reading.view
    contract = Contract(
        dealer=reading.dealer,
        upcard=CARD_NUMBERS[reading.upcard],
        passes=reading.passes,
        maker=NOBODY if view.maker is None else view.maker,
        trump=SUIT_NUMBERS[view.trump or "N"],
        out=seat_set(view.sitting_out),
        picked_up=int(reading.picked_up),
    )
    loners = seat_set(seat for seat in SEATS if reading.points_needed(team_of(seat)) > 2)
    return Facts(house(view.rules), contract, reading.seat, loners)


def plays(reading: Reading) -> Ints:
    return np.array([CARD_NUMBERS[card] for trick in reading.tricks for _, card in trick], np.int64)


def option(move: Move) -> int:
    """The number of a move's card, or of its bid."""
    if move.cards:
        return CARD_NUMBERS[move.cards[0]]
    if move.suit:
        return 1 + 2 * SUIT_NUMBERS[move.suit] + move.alone
    return auction.DEFEND if move.kind == "defend" else auction.PASS


def options(moves: Iterable[Move]) -> Ints:
    return np.array([option(move) for move in moves], np.int64)


def known_cards(reading: Reading) -> Ints:
    """The cards that the seat has seen in each place."""
    known = [0] * PLACES
    known[reading.seat] = card_set(reading.view.hand)
    for trick in reading.tricks:
        for seat, card in trick:
            known[seat] |= 1 << CARD_NUMBERS[card]
    known[BURIED] = card_set(reading.put_away("discard"))
    known[SWAPPED] = card_set(reading.put_away("swap"))
    return np.array(known, np.int64)


def whereabouts(reading: Reading) -> tuple[Ints, Ints]:
    """The cards known to be in each place, and a row of (place, candidates) for each other card."""
    view, dealer, known = reading.view, reading.dealer, known_cards(reading)
    missing = [*view.counts, 0, 0]
    missing[reading.seat] = 0
    if not known[SWAPPED] and any(move.kind == "swap" for _, move in view.moves):
        missing[SWAPPED] = 3
    if reading.picked_up and dealer != reading.seat:
        missing[BURIED] = 1
        if reading.upcard in reading.outstanding:
            # Hardly anyone buries the turned card, so it is in hand unless the play shows not.
            kept = missing[dealer] and reading.trump not in reading.voids[dealer]
            place = dealer if kept else BURIED
            known[place] |= card_set([reading.upcard])
            missing[place] -= 1

    hidden = reading.outstanding - {reading.upcard}
    anything = card_set(hidden)
    candidates = [
        card_set(card for card in hidden if reading.suit(card) not in voids) if voids else anything
        for voids in reading.voids
    ]
    candidates += [anything, card_set(filter(is_low, hidden)) if missing[SWAPPED] else 0]
    gaps = [(place, candidates[place]) for place in range(PLACES) for _ in range(missing[place])]
    # Filling the tightest places first wastes the fewest draws.
    gaps.sort(key=lambda gap: gap[1].bit_count())
    return known, np.array(gaps, np.int64).reshape(-1, 2)
