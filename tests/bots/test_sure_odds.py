from random import Random

import numpy as np
import pytest

import bots
from bots import coach
from bots.hard.sure_odds import corrected
from bots.odds import OUTCOMES
from bots.situation import Situation
from euchre import Deal, Match
from euchre.cards import power
from tests.euchre.positions import random_rules


@pytest.mark.parametrize(
    ("hand", "upcard", "moves", "call", "results"),
    [
        ("JH,JD,AH,KH,QH", "9H", "", "call H alone", {4}),
        ("JH,JD,AH,KH,QH", "9H", "", "call H", {2}),
        ("JH,AH,KH,QH,TH", "9H", "", "call H alone", {1, 4}),
        ("JD,JH,AD,KD,AC", "9S", "pass,pass,pass,pass", "call D alone", {4}),
        ("JH,KH,9H,AS,TC", "QH", "", "call H", {-2, 1, 2}),
    ],
)
def test_the_odds_of_a_call_leave_out_what_cannot_happen(hand, upcard, moves, call, results):
    bots.warm_up()
    query = {"hand": hand, "upcard": upcard, "seat": "0", "dealer": "3", "moves": moves}
    choices = coach.assess(Situation.parse(query).view(), 1).choices
    [odds] = [choice.odds for choice in choices if str(choice.move) == call]
    assert {points for points, chance in odds.items() if chance > 0.001} == results
    assert sum(odds.values()) == pytest.approx(1, abs=1e-5)


def test_a_result_that_is_ruled_out_never_happens_when_the_bidder_leads_high():
    rng, ruled_out = Random(1), 0
    for _ in range(600):
        rules, trump, seat = random_rules(rng), rng.choice("CDHS"), rng.randrange(4)
        best = sorted(rules.cards, key=lambda card: -power(card, trump))[:10]
        hand = rng.sample(best[: rng.randint(5, 10)], 5)
        rest = [card for card in rng.sample(rules.cards, len(rules.cards)) if card not in hand]
        match = Match(rules).deal(Deal.from_pack(rest[: 5 * seat] + hand + rest[5 * seat :], 3))
        while match.hand:
            view = match.view(match.turn)
            calls = [move for move in view.legal if move.kind == "call" and move.suit == trump]
            if view.seat == seat and calls and view.phase != "blind":
                break
            match = match.apply(view.legal[0])
        else:
            continue
        call = rng.choice(calls)
        odds = corrected(view, call, np.full(len(OUTCOMES), 1 / len(OUTCOMES)))
        ruled_out += not odds.all()
        match = match.apply(call)
        while match.hand:
            legal = match.legal_moves()
            if match.turn == seat:
                pick = min if match.hand.phase == "discard" else max
                match = match.apply(pick(legal, key=lambda move: power(move.cards[0], trump)))
            else:
                match = match.apply(rng.choice(legal))
        assert odds[OUTCOMES.index(match.score[seat % 2] - match.score[1 - seat % 2])] > 0
    assert ruled_out > 100
