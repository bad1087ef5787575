"""The decisions that house rules add."""

from random import Random

import bots
from euchre import Rules
from tests.bots.test_cases import choices, every_level, sound_levels
from tests.euchre.positions import E, N, called, dealt, passes, random_positions, random_rules


@every_level
def test_a_bot_moves_legally_under_any_mix_however_wildly_the_others_have_played(level):
    for seed in range(60):
        for match in random_positions(seed, random_rules(Random(seed))):
            view = match.view(match.turn)
            move = (
                bots.advise(view, seed).move if level == "hard" else bots.choose(level, view, seed)
            )
            assert move in view.legal


@every_level
def test_a_hopeless_hand_is_swapped(level):
    def position(seed):
        return dealt({N: "9C 9D TS QC KD"}, upcard="AH", rules=Rules(farmers_hand=True), seed=seed)

    assert choices(level, position) == {"swap 9C 9D TS"}


@sound_levels
def test_low_trumps_are_not_swapped_out_of_a_strong_hand(level):
    def position(seed):
        return dealt({N: "JH JD 9H TH 9C"}, upcard="QH", rules=Rules(farmers_hand=True), seed=seed)

    assert choices(level, position) <= {"call H", "call H alone"}


@sound_levels
def test_the_benny_turns_a_pass_into_a_call(level):
    def holding(cards):
        rules = Rules(benny=True)
        return lambda seed: passes(dealt({E: cards}, upcard="QH", rules=rules, seed=seed), 1)

    assert choices(level, holding("9S KH TS QC 9C")) == {"pass"}
    assert choices(level, holding("BB KH TH AC 9C")) <= {"call H", "call H alone"}


@every_level
def test_four_aces_call_no_trumps(level):
    def position(seed):
        rules = Rules(no_trump=True)
        return passes(dealt({N: "AH AD AC AS KS"}, upcard="9S", rules=rules, seed=seed), 4)

    assert choices(level, position) <= {"call N", "call N alone"}


@every_level
def test_a_bot_defends_alone_only_with_the_cards_for_it(level):
    def holding(cards):
        rules = Rules(defend_alone=True)
        return lambda seed: called("H", {E: cards}, alone=True, upcard="9S", rules=rules, seed=seed)

    assert choices(level, holding("JH JD KH QH AS")) == {"defend"}
    assert choices(level, holding("9H KC QC TS TD")) == {"pass"}


@every_level
def test_a_bot_that_needs_two_points_goes_alone_when_no_other_call_is_allowed(level):
    def position(seed):
        rules = Rules(canadian_loner=True)
        match = dealt({E: "JH JD AH KH AS"}, upcard="9H", rules=rules, score=(5, 8), seed=seed)
        return passes(match, 1)

    assert choices(level, position) == {"call H alone"}
