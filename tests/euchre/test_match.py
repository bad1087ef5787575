import pickle
import re
import subprocess
import sys
from copy import deepcopy
from dataclasses import FrozenInstanceError, fields

import pytest

from euchre import Deal, IllegalMove, Match, Rules
from euchre.record import hand_record
from tests.euchre.positions import E, N, S, W, after, called, dealt, passes
from tests.euchre.refusals import refusal

UNSTUCK = Rules(stick_the_dealer=False)


def test_a_program_deals_bids_and_asks_a_bot_through_the_public_names():
    import bots

    hands = ["JH JD AH KH QH", "9C TC JC QC KC", "9D TD QD KD AD", "9S TS JS QS KS"]
    deal = {"dealer": 3, "upcard": "9H", "kitty": ["TH", "AC", "AS"]}
    match = Match(Rules(stick_the_dealer=False), score=(8, 6))
    match = match.deal(Deal.parse(deal | {"hands": [hand.split() for hand in hands]}))
    assert match.turn == 0
    assert [str(move) for move in match.legal_moves()] == ["pass", "call H", "call H alone"]
    match = match.apply("call H alone")
    move = bots.choose("hard", match.view(match.turn), seed=1)
    assert move == bots.choose("hard", match.view(match.turn), seed=1)
    match = match.apply(move)
    while match.turn is not None:
        match = match.apply(match.legal_moves()[0])
    assert (match.score, match.over) == ((12, 6), True)


def test_the_rules_load_without_any_installed_package(pytestconfig):
    code = "from euchre import Match; print(len(Match().deal().legal_moves()))"
    command = [sys.executable, "-S", "-c", code]
    assert subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True) == "3\n"


def test_nobody_moves_before_the_deal():
    match = Match()
    assert (match.turn, match.legal_moves(), match.score, match.over) == (None, (), (0, 0), False)
    assert refusal(match, "pass") == "No cards have been dealt."


def test_a_finished_match_takes_neither_moves_nor_deals():
    match = Match(Rules(target=5), score=(3, 5))
    assert (match.over, match.winner, match.turn) == (True, 1, None)
    assert refusal(match, "pass") == "The match is over."
    with pytest.raises(IllegalMove, match="The match is over"):
        match.deal()


def test_a_hand_in_play_cannot_be_dealt_over():
    with pytest.raises(IllegalMove, match="must be finished before the next deal"):
        dealt().deal()


def test_the_deal_moves_left_and_nobody_deals_out_of_turn():
    match = passes(dealt(dealer=E, rules=UNSTUCK), 8)
    with pytest.raises(IllegalMove, match="It is seat 2's deal, not seat 1's"):
        match.deal(Deal.random(dealer=E))
    for _ in range(4):
        match = passes(match.deal(), 8)
    assert [hand.deal.dealer for hand in match.scored] == [E, S, W, N, E]


@pytest.mark.parametrize("score", [(1,), (1, 2, 3), (-1, 0), (1.0, 0), (True, 0), "10", None])
def test_a_starting_score_is_two_whole_numbers(score):
    with pytest.raises(ValueError, match="score must be two whole numbers"):
        Match(score=score)


def test_rules_given_as_a_plain_object_are_refused():
    with pytest.raises(ValueError, match="rules must be a Rules"):
        Match({"target": 5})


def test_trying_moves_leaves_the_match_as_it_was():
    match = called("H")
    before = deepcopy(match)
    assert all(match.apply(move) != match for move in match.legal_moves())
    refusal(match, "pass")
    assert match == before


def test_no_part_of_a_match_can_be_changed():
    match = after(called("H", {N: "AC", E: "KC", S: "QC", W: "TC"}, score=[1, 2]), "AC KC QC TC")
    hand = match.hand
    for part in (
        match,
        match.rules,
        hand,
        hand.deal,
        hand.tricks[0],
        hand.moves[0][1],
        match.view(N),
    ):
        # Hashing fails on a list, set or dict at any depth.
        assert hash(part) == hash(pickle.loads(pickle.dumps(part)))
        for field in fields(part):
            with pytest.raises(FrozenInstanceError):
                setattr(part, field.name, None)


def test_printing_a_match_shows_no_hidden_card():
    match = after(dealt(upcard="9H"), "call H")
    match = match.apply(match.legal_moves()[0])
    assert set(re.findall(r"'([9TJQKA][CDHS])'", repr((match, match.view(W))))) <= {"9H"}


def test_a_hand_has_a_record_only_once_it_is_scored():
    match = dealt(rules=UNSTUCK)
    with pytest.raises(ValueError, match="no record until it is scored"):
        hand_record(match.hand, [])
    record = hand_record(passes(match, 8).scored[0], ["person"] + ["bot"] * 7)
    assert Deal.parse(record) == match.hand.deal
    assert record["points"] == [0, 0]
    assert record["moves"][:2] == [
        {"seat": 0, "move": "pass", "by": "person"},
        {"seat": 1, "move": "pass", "by": "bot"},
    ]
