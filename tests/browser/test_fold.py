"""The page's fold, run by Node on the events of random matches, against the rules themselves."""

import json
import shutil
import subprocess
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random
from uuid import uuid4

import pytest

from euchre import Hand, Rules
from euchre.cards import left_bower, right_bower, sort_hand
from euchre.events import events
from euchre_site.history import replay
from euchre_site.history.finished import FinishedMatch, Part
from tests.euchre.positions import random_positions, random_record, random_rules
from tests.support import programs

SCRIPTS = (Path(__file__).parents[2] / "frontend" / "static" / "js").as_uri()
RULES = [
    Rules(),
    Rules(stick_the_dealer=False, farmers_hand=True, no_trump=True, deck=32),
    Rules(benny=True, defend_alone=True, canadian_loner=True, lone_lead="loner_left"),
    *(random_rules(Random(seed)) for seed in range(5)),
]
each_house_rule = pytest.mark.parametrize("rules", RULES, ids=range(len(RULES)))


def in_node(expression, given):
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import {{ indexAfter, positionsOf }} from "{SCRIPTS}/replay/positions.js";
        import {{ timeline }} from "{SCRIPTS}/table/board/timeline.js";
        const given = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify({expression}));
    """
    node = programs.require(shutil.which("node"), "nodejs")
    command = [node, "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(given), text=True))


def assert_shows(frame, hand, face_up):
    def plays(pairs):
        return [{"seat": seat, "card": card} for seat, card in pairs]

    held = [
        sort_hand(cards, hand.trump)
        if seat in face_up and hand.shown_to(seat)
        else [None] * len(cards)
        for seat, cards in enumerate(hand.held)
    ]
    expected = {
        "hands": held,
        "dealer": hand.deal.dealer,
        "upcard": hand.deal.upcard,
        "phase": hand.phase,
        "turn": hand.turn,
        "trump": hand.trump,
        "maker": hand.maker,
        "sittingOut": sorted(hand.sitting_out),
        "trick": plays(hand.trick),
        "tricks": [{"plays": plays(each.plays), "winner": each.winner} for each in hand.tricks],
    }
    assert {name: frame[name] for name in expected} == expected
    bowers = {right_bower(hand.trump): "right", left_bower(hand.trump): "left"}
    for card in filter(None, [*chain(*held), *(card for _, card in hand.trick)]):
        assert frame["bowers"].get(card) == bowers.get(card)


@each_house_rule
def test_the_live_table_shows_a_seat_what_the_rules_say_at_every_move(rules):
    hands = [match.hand for match in random_positions(3, replace(rules, hands=8, win_by_two=False))]
    viewers = [(0, 1, 2, 3, None)[number % 5] for number in range(len(hands))]
    given = [[events(hand, seat), [seat]] for hand, seat in zip(hands, viewers, strict=True)]
    frames = in_node("given.map((each) => timeline(...each).at(-1).frame)", given)
    for frame, hand, seat in zip(frames, hands, viewers, strict=True):
        assert_shows(frame, hand, [seat])


@each_house_rule
@pytest.mark.parametrize("face_up", [[0, 1, 2, 3], [2]], ids=["all", "one"])
def test_a_replay_link_shows_the_choice_that_came_after_that_many_moves(rules, face_up):
    record = random_record(4, rules)
    expected = []
    for scored in record.match.scored:
        hand = Hand.begin(rules, scored.deal)
        for _, move in scored.moves:
            expected.append(hand)
            hand = hand.apply(move)
    hands = replay.hands(FinishedMatch(uuid4(), record.to_json()), Part(record))
    *frames, last = in_node(
        "((all) => given.moves.map((n) => all[indexAfter(all, n)].frame))"
        "(positionsOf(given.hands, given.faceUp))",
        {"hands": hands, "faceUp": face_up, "moves": [*range(len(expected) + 1)]},
    )
    for frame, hand in zip(frames, expected, strict=True):
        assert_shows(frame, hand, face_up)
    assert last["score"] == list(record.match.score)
    assert last["outcome"]["points"] == list(record.match.scored[-1].points)
