"""Turns a seat's view into the numbers that the kernel reads."""

from collections.abc import Iterable, Sequence

import numpy as np

from bots import strength
from bots.kernel import facts as kinds
from bots.kernel.cards import JOKER, NO_TRUMP
from bots.kernel.facts import BURIED, NOBODY, PLACES, Facts, Habits
from bots.kernel.position import Ints
from bots.reading import Reading
from euchre import Move
from euchre.cards import RANKS, SUITS, Card
from euchre.seats import SEATS, left_of, team_of

SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS)} | {"N": NO_TRUMP}
CARD_NUMBERS = {
    rank + suit: 16 * SUIT_NUMBERS[suit] + RANKS.index(rank) for suit in SUITS for rank in RANKS
} | {"BB": JOKER}

_KINDS = {"pass": kinds.PASS, "call": kinds.CALL, "discard": kinds.DISCARD, "play": kinds.PLAY}


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << CARD_NUMBERS[card] for card in cards)


def seat_set(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def habits() -> Habits:
    """Everyone is taken to bid roughly as Medium does."""
    card_points = np.zeros((len(SUIT_NUMBERS), 64), np.int64)
    gift_points = np.zeros(64, np.int64)
    for card, number in CARD_NUMBERS.items():
        gift_points[number] = strength.gift_points(card)
        for suit, row in SUIT_NUMBERS.items():
            card_points[row, number] = strength.card_points(card, suit)
    thresholds = np.array(strength.THRESHOLDS, np.int64).reshape(-1, 2)
    return Habits(card_points, np.array(strength.LENGTH_POINTS, np.int64), gift_points, thresholds)


def facts(reading: Reading) -> Facts:
    view = reading.view
    return Facts(
        seat=reading.seat,
        dealer=reading.dealer,
        leader=left_of(reading.dealer),
        deck=card_set(view.rules.cards),
        upcard=CARD_NUMBERS[reading.upcard],
        stick_the_dealer=int(view.rules.stick_the_dealer),
        may_go_alone=seat_set(s for s in SEATS if reading.points_needed(team_of(s)) > 2),
        passes=reading.passes,
        maker=NOBODY if view.maker is None else view.maker,
        trump=SUIT_NUMBERS[view.trump or "N"],
        out=seat_set(view.sitting_out),
        picked_up=int(reading.picked_up),
    )


def plays(reading: Reading) -> Ints:
    return np.array([CARD_NUMBERS[card] for trick in reading.tricks for _, card in trick], np.int64)


def moves(options: Sequence[Move]) -> Ints:
    def row(move: Move) -> tuple[int, int, int]:
        choice = CARD_NUMBERS[move.cards[0]] if move.cards else SUIT_NUMBERS[move.suit or "N"]
        return _KINDS[move.kind], choice, move.alone

    return np.array([row(move) for move in options], np.int64)


def whereabouts(reading: Reading) -> tuple[Ints, Ints]:
    """The cards known to be in each place, and a row of (place, candidates) for each other card."""
    view, dealer = reading.view, reading.dealer
    known: list[list[Card]] = [[] for _ in range(PLACES)]
    missing = [*view.counts, 0]
    known[reading.seat], missing[reading.seat] = list(view.hand), 0
    for trick in reading.tricks:
        for seat, card in trick:
            known[seat].append(card)
    if reading.buried:
        known[BURIED].append(reading.buried)
    elif reading.picked_up and dealer != reading.seat:
        missing[BURIED] = 1
        if reading.upcard in reading.outstanding:
            # Hardly anyone buries the turned card, so it is in hand unless the play shows not.
            kept = missing[dealer] and reading.trump not in reading.voids[dealer]
            place = dealer if kept else BURIED
            known[place].append(reading.upcard)
            missing[place] -= 1

    hidden = reading.outstanding - {reading.upcard}
    gaps = []
    for place, voids in enumerate([*reading.voids, set()]):
        candidates = card_set(card for card in hidden if reading.suit(card) not in voids)
        gaps += [(place, candidates)] * missing[place]
    # Filling the tightest places first wastes the fewest draws.
    gaps.sort(key=lambda gap: gap[1].bit_count())
    return (
        np.array([card_set(cards) for cards in known], np.int64),
        np.array(gaps, np.int64).reshape(-1, 2),
    )
