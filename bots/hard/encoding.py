"""Turns a seat's view into the numbers that the kernel reads."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

import numpy as np

from bots.kernel import auction
from bots.kernel.auction import NOBODY, Contract, KernelRules
from bots.kernel.cards import JOKER, NO_TRUMP
from bots.kernel.counting import Floats
from bots.kernel.position import Ints
from bots.kernel.sampler import BURIED, PLACES, SWAPPED, Facts
from bots.medium.knowledge import SeatKnowledge
from euchre import Move, Rules
from euchre.cards import RANKS, SUITS, Card, is_low
from euchre.seats import SEATS, left_of, team_of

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
    return sum(int(value) << (4 * seat) for seat, value in enumerate(values))


def bid_profile(thresholds: Sequence[Sequence[int]], shift: float = 0, noise: float = 2) -> Floats:
    return np.append(np.ravel(thresholds) + shift, noise).astype(np.float64)


@lru_cache(maxsize=256)
def kernel_rules(rules: Rules) -> KernelRules:
    switches = (
        rules.stick_the_dealer,
        rules.no_trump,
        rules.canadian_loner,
        rules.must_hold_trump,
        rules.defend_alone,
        rules.lone_lead == "loner_left",
    )
    return KernelRules(card_set(rules.cards), *map(int, switches))


def facts(knowledge: SeatKnowledge) -> Facts:
    view = knowledge.view
    contract = Contract(
        dealer=knowledge.dealer,
        upcard=CARD_NUMBERS[knowledge.upcard],
        passes=knowledge.passes,
        maker=NOBODY if view.maker is None else view.maker,
        trump=SUIT_NUMBERS[view.trump or "N"],
        out=seat_set(view.sitting_out),
        picked_up=int(knowledge.picked_up),
    )
    loners = seat_set(seat for seat in SEATS if knowledge.points_needed(team_of(seat)) > 2)
    first = team_of(left_of(knowledge.dealer))
    needed = knowledge.points_needed(first), knowledge.points_needed(1 - first)
    donors = 1 << left_of(knowledge.dealer) if needed in ((1, 3), (1, 4)) else 0
    return Facts(kernel_rules(view.rules), contract, knowledge.seat, loners, donors)


def plays(knowledge: SeatKnowledge) -> Ints:
    return np.array(
        [CARD_NUMBERS[card] for trick in knowledge.tricks for _, card in trick], np.int64
    )


def option(move: Move) -> int:
    """The number of a move's card, or of its bid."""
    if move.cards:
        return CARD_NUMBERS[move.cards[0]]
    if move.suit:
        return 1 + 2 * SUIT_NUMBERS[move.suit] + move.alone
    return auction.DEFEND if move.kind == "defend" else auction.PASS


def options(moves: Iterable[Move]) -> Ints:
    return np.array([option(move) for move in moves], np.int64)


def known_cards(knowledge: SeatKnowledge) -> Ints:
    """The cards that the seat has seen in each place."""
    known = [0] * PLACES
    known[knowledge.seat] = card_set(knowledge.view.hand)
    for trick in knowledge.tricks:
        for seat, card in trick:
            known[seat] |= 1 << CARD_NUMBERS[card]
    known[BURIED] = card_set(knowledge.put_away("discard"))
    known[SWAPPED] = card_set(knowledge.put_away("swap"))
    return np.array(known, np.int64)


def card_constraints(knowledge: SeatKnowledge, first: Collection[int] = ()) -> tuple[Ints, Ints]:
    """The cards known to be in each place, and a row of (place, candidates) for each other card.

    Among places that are equally tight, the `first` ones come first.
    """
    view, dealer, known = knowledge.view, knowledge.dealer, known_cards(knowledge)
    missing = [*view.counts, 0, 0]
    missing[knowledge.seat] = 0
    if not known[SWAPPED] and any(move.kind == "swap" for _, move in view.moves):
        missing[SWAPPED] = 3
    if knowledge.picked_up and dealer != knowledge.seat:
        missing[BURIED] = 1
        if knowledge.upcard in knowledge.outstanding:
            # Hardly anyone buries the turned card, so it is in hand unless the play shows not.
            kept = missing[dealer] and knowledge.trump not in knowledge.voids[dealer]
            place = dealer if kept else BURIED
            known[place] |= card_set([knowledge.upcard])
            missing[place] -= 1

    hidden = knowledge.outstanding - {knowledge.upcard}
    anything = card_set(hidden)
    candidates = [
        card_set(card for card in hidden if knowledge.suit(card) not in voids)
        if voids
        else anything
        for voids in knowledge.voids
    ]
    candidates += [anything, card_set(filter(is_low, hidden)) if missing[SWAPPED] else 0]
    gaps = [(place, candidates[place]) for place in range(PLACES) for _ in range(missing[place])]
    # Filling the tightest places first wastes the fewest draws.
    gaps.sort(key=lambda gap: (gap[1].bit_count(), gap[0] not in first))
    return known, np.array(gaps, np.int64).reshape(-1, 2)
