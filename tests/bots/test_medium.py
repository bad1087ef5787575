"""Plays that a club player would call blunders. Each seed deals the other cards afresh."""

from dataclasses import replace
from random import Random

import pytest

import bots
from benchmarks import positions
from euchre.rules import PRESETS
from tests.euchre.positions import (
    E,
    N,
    S,
    W,
    after,
    called,
    exchange_unseen,
    random_positions,
    random_rules,
)
from tests.support.samples import sample


def played(trump, hands, *tricks, **options):
    """Every card that Medium plays after these tricks."""
    matches = [after(called(trump, hands, seed=seed, **options), *tricks) for seed in range(20)]
    return {bots.choose("medium", match.view(match.turn)).cards[0] for match in matches}


def test_a_maker_who_needs_the_last_two_tricks_leads_the_higher_trump():
    hands = {N: "AH AD TS", E: "9H QD 9C KC QC", S: "QH KD QS", W: "AS 9S JS 9D TH"}
    tricks = "AH 9H QH TH", "AD QD KD 9D", "TS 9C QS JS"
    assert played("S", hands, *tricks, maker=W, upcard="TD") == {"AS"}


def test_a_loner_does_not_lead_a_small_trump_from_under_the_left():
    hands = {N: "JD 9H AS AC AD", E: "9C 9D", W: "TC QD"}
    tricks = "AC 9C TC", "AD 9D QD"
    assert played("H", hands, *tricks, alone=True, upcard="TD") <= {"JD", "AS"}


@pytest.mark.parametrize(("trumped", "other"), ["SC", "CS"])
def test_a_defender_throws_the_ace_of_the_suit_that_the_loner_trumped(trumped, other):
    hands = {N: f"AC AS 9{trumped} TD 9D", S: f"T{trumped} TH QH", W: f"9H JH JD AH Q{other}"}
    tricks = f"9{trumped} T{trumped} 9H", "JH 9D TH", "JD TD QH", "AH"
    assert played("H", hands, *tricks, maker=W, alone=True, upcard="KD") == {f"A{trumped}"}


def test_a_loner_trumps_high_when_it_costs_nothing():
    hands = {N: "9S", E: "JH JD AH KH TH"}
    assert "TH" not in played("H", hands, "9S", maker=E, alone=True, upcard="9D")


@pytest.mark.parametrize("maker", [E, W])
@pytest.mark.parametrize("hand", ["AC KD 9D TS", "AC 9C QS", "AC KC 9H TS"])
def test_a_defender_keeps_an_only_ace_against_a_loner(maker, hand):
    assert "AC" not in played("H", {N: hand, maker: "AS AD JH"}, maker=maker, alone=True)


@pytest.mark.parametrize("small", ["9H", "TH", "QH"])
def test_the_makers_partner_leads_the_left_and_not_a_small_trump(small):
    assert played("H", {N: f"JD {small}", S: "JH"}, maker=S) == {"JD"}


def test_a_defender_with_a_sure_trump_trick_leaves_partners_king_alone():
    hands = {N: "KD", S: "JD AH KH TC KS", W: "JH"}
    assert played("H", hands, "KD", maker=W, alone=True, upcard="9C") <= {"TC", "KS"}


def test_a_defender_trumps_partners_nine_to_stop_a_loner():
    hands = {N: "9D", S: "QH TC QC KS 9S", W: "JH"}
    assert played("H", hands, "9D", maker=W, alone=True, upcard="9C") == {"QH"}


def test_a_defender_cashes_the_left_when_the_maker_has_switched_to_side_cards():
    hands = {N: "JS AD KD", E: "TS JD KS JC QC", S: "QS QD 9C", W: "AS 9D TD"}
    tricks = "JS TS QS AS", "AD JD QD 9D", "KD KS 9C TD"
    assert played("S", hands, *tricks, upcard="9H") == {"JC"}


def test_a_defender_covers_the_makers_small_trump_with_the_queen_and_saves_the_right():
    hands = {N: "TH", E: "9S TS JC AS KD", S: "9H JS QS AC TD", W: "QH"}
    assert played("S", hands, "TH 9S 9H QH", "TS", maker=E, upcard="9C") == {"QS"}


def test_a_defender_with_three_trumps_ducks_the_loners_left():
    hands = {N: "JD", E: "AD JC AS KS", S: "TD JS QS 9S AC"}
    assert played("S", hands, "JD AD TD", "JC", maker=E, alone=True, upcard="JH") == {"9S"}


def test_medium_finds_the_good_moves_in_the_sample_positions():
    renamed, varied = positions.measure("medium", sample("positions.jsonl"), seed=1)
    assert renamed.good >= 0.95, renamed.misses
    assert varied.good >= 0.95, varied.misses


@pytest.mark.parametrize("seed", range(24))
def test_medium_moves_legally_and_blind_to_hidden_cards_under_any_rules(seed):
    rng, presets = Random(seed), list(PRESETS.values())
    rules = presets[seed] if seed < len(presets) else random_rules(rng)
    for match in random_positions(seed, rules):
        move = bots.choose("medium", match.view(match.turn))
        assert move in match.legal_moves()
        if rng.random() < 0.1:
            other = replace(match, hand=exchange_unseen(match.hand, match.turn, rng))
            assert bots.choose("medium", other.view(match.turn)) == move
