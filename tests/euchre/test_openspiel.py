"""Random hands played in step with OpenSpiel, which implements the rules independently.

EUCHRE_ORACLE_HANDS sets how many. OpenSpiel differs in three ways, all bridged in `bid`.
"""

import os
from collections import Counter
from random import Random

import pytest

from euchre import Deal, Match, Rules
from tests.euchre.positions import legal

pyspiel = pytest.importorskip("pyspiel", reason="Install the `peers` extra for OpenSpiel.")

HANDS = int(os.environ.get("EUCHRE_ORACLE_HANDS", "400"))
CARDS = [rank + suit for rank in "9TJQKA" for suit in "CDHS"]
BIDS = ["pass", "call C", "call D", "call H", "call S"]
ALONE, WITH_PARTNER = 29, 30


def offered(state, kind=None):
    """OpenSpiel's legal actions, by our text for them."""
    return {
        f"{kind} {CARDS[action]}" if action < len(CARDS) else BIDS[action - len(CARDS)]: action
        for action in state.legal_actions()
    }


def deal_to(game, deal):
    state = game.new_initial_state()
    state.apply_action(deal.dealer)
    for index in range(20):
        state.apply_action(CARDS.index(deal.hands[(deal.dealer + index) % 4][index // 4]))
    state.apply_action(CARDS.index(deal.upcard))
    return state


def bid(match, state, rng):
    shyness = rng.choice((0.5, 0.9))
    while match.hand and match.hand.trump is None:
        theirs = offered(state)
        assert match.turn == state.current_player()
        assert legal(match) == {*theirs, *(f"{text} alone" for text in theirs if text != "pass")}
        calls = [text for text in theirs if text != "pass"]
        move = "pass" if "pass" in theirs and rng.random() < shyness else rng.choice(calls)
        state.apply_action(theirs[move])
        match = match.apply(f"{move} alone" if move != "pass" and rng.random() < 0.3 else move)
    if match.hand is None:
        return match

    deal = match.hand.deal
    if match.hand.phase == "discard":
        theirs = offered(state, "discard")
        assert match.turn == state.current_player()
        # OpenSpiel doesn't let the dealer bury the turned card.
        assert legal(match) == {*theirs, f"discard {deal.upcard}"}
        move = rng.choice(list(theirs))
        state.apply_action(theirs[move])
        match = match.apply(move)
    elif match.hand.trump == deal.upcard[1]:
        # It has a dealer who sits out discard all the same.
        assert match.hand.sitting_out == {deal.dealer}
        state.apply_action(state.legal_actions()[0])
    # It asks about going alone after the discard.
    assert state.current_player() == match.hand.maker
    state.apply_action(ALONE if match.hand.alone else WITH_PARTNER)
    return match


def play(match, state, rng):
    while match.hand:
        theirs = offered(state, "play")
        assert (match.turn, legal(match)) == (state.current_player(), set(theirs))
        assert list(match.score) == state.returns()[:2] == [0, 0]
        move = rng.choice(list(theirs))
        state.apply_action(theirs[move])
        match = match.apply(move)
    return match


@pytest.mark.parametrize("stick", [True, False])
def test_turns_legal_moves_and_points_agree_with_openspiel(stick):
    game = pyspiel.load_game("euchre", {"stick_the_dealer": stick})
    results = Counter()
    for seed in range(HANDS):
        rng = Random(seed)
        deal = Deal.random(rng=rng)
        state = deal_to(game, deal)
        match = Match(Rules(stick_the_dealer=stick)).deal(deal)
        match = play(bid(match, state, rng), state, rng)
        assert state.is_terminal(), seed
        lead = match.score[0] - match.score[1]
        assert min(match.score) == 0
        assert state.returns() == [lead, -lead, lead, -lead], seed
        results[match.scored[0].result, max(match.score)] += 1
    outcomes = {("made", 1), ("march", 2), ("march", 4), ("euchred", 2)}
    assert set(results) == outcomes | (set() if stick else {("thrown_in", 0)}), "Play more hands."
