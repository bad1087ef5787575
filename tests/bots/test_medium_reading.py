"""Medium's guesses at the hidden cards, and how it plays one out."""

from itertools import islice
from random import Random

import pytest

from bots.lab import fit_tells
from bots.medium import layouts
from bots.medium.knowledge import SeatKnowledge
from bots.medium.solving import Solver
from euchre.seats import team_of
from tests.euchre.positions import (
    E,
    N,
    S,
    W,
    after,
    called,
    dealt,
    passes,
    random_positions,
    random_rules,
)


def guesses(match, count):
    knowledge = SeatKnowledge(match.view(match.turn))
    return list(islice(layouts.guess(knowledge, Random(1)), count))


def share(match, seat, card):
    """How often the seat on turn puts this card in that seat's hand."""
    return sum(card in hands[seat] for hands in guesses(match, 600)) / 600


def test_a_defender_who_opens_low_seldom_holds_that_ace():
    match = after(called("S", {N: "9H", E: "TH 9D TD QD KD"}, maker=W, upcard="9C"), "9H")
    assert share(match, N, "AH") < 0.06
    assert share(match, S, "AH") > 0.25


def test_a_player_who_follows_with_the_king_is_less_likely_to_hold_the_nine():
    hands = {N: "AH", E: "KH", S: "QH 9D TD QD KD"}
    match = after(called("S", hands, maker=W, upcard="9C"), "AH KH")
    assert share(match, E, "9H") < share(match, N, "9H") * 0.7


def test_the_maker_is_given_the_right_and_a_dealer_is_denied_the_suit_turned_down():
    match = called("S", {N: "9H TH QH 9D TD"}, maker=S, upcard="9C")
    assert share(match, S, "JS") > 2 * share(match, E, "JS")
    match = after(passes(dealt({N: "9H TH QH 9D TD"}, upcard="AC"), 6), "call H")
    assert share(match, W, "JC") < share(match, W, "QD") / 2


def test_a_dealer_who_is_stuck_promises_less_than_one_who_ordered():
    hands = {N: "9H TH QH 9D TD"}
    stuck = called("S", hands, maker=W, upcard="KH")
    ordered = after(passes(dealt(hands, upcard="9S"), 2), "call S")
    ordered = ordered.apply(ordered.legal_moves()[0])
    assert share(stuck, W, "JS") < share(ordered, S, "JS") - 0.25


def endings(seed, cards):
    for match in random_positions(seed, random_rules(Random(seed))):
        view = match.view(match.turn)
        if view.phase == "play" and len(view.hand) in cards:
            yield match, SeatKnowledge(view)


@pytest.mark.parametrize("seed", range(12))
def test_every_guess_fits_what_the_seat_has_seen(seed):
    for match, knowledge in endings(seed, (2, 3, 4)):
        guessed = guesses(match, 3)
        assert len(guessed) == 3
        for hands in guessed:
            cards = [card for hand in hands for card in hand]
            assert len(cards) == len(set(cards))
            for seat in {N, E, S, W} - {knowledge.seat, *knowledge.view.sitting_out}:
                assert len(hands[seat]) == knowledge.view.counts[seat]
                assert hands[seat] <= knowledge.outstanding
                assert not set(map(knowledge.suit, hands[seat])) & knowledge.voids[seat]
                assert seat == knowledge.dealer or knowledge.upcard not in hands[seat]


def by_trying_everything(match, team):
    if match.hand is None:
        points = match.scored[-1].points
        return points[team] - points[1 - team]
    best = max if team_of(match.turn) == team else min
    return best(by_trying_everything(match.apply(move), team) for move in match.legal_moves())


@pytest.mark.parametrize("seed", range(8))
def test_an_ending_is_worth_what_trying_every_card_shows(seed):
    for match, knowledge in islice(endings(seed, (2, 3)), 16):
        solver, hands = Solver(knowledge), [frozenset(held) for held in match.hand.held]
        for move in match.legal_moves():
            expected = by_trying_everything(match.apply(move), knowledge.team)
            assert solver.points(hands, move.cards[0]) == expected


def test_fitting_finds_that_a_player_who_loses_a_trick_lacked_the_top_card():
    assert fit_tells.fit(hands=250)["plays under an opponent"]["top winner"] < 0.4
