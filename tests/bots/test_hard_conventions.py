"""Hard, its hints and its reviews keep the conventions unless another move is clearly better."""

from random import Random

import numpy as np
import pytest

import bots
from benchmarks import positions
from bots import coach, hard
from bots.hard.evaluation import POINTS, Evaluation
from bots.medium.conventions import breaches
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, Match, Move
from tests.euchre.positions import E, N, S, W, after, called, dealt, passes, redeal
from tests.support.samples import sample

# For each convention: a position, a move that keeps it, and one that breaks it.
CASES = {
    "trump to partner": (called("H", {N: "JD 9H AS TC 9C"}, maker=S), "play JD", "play AS"),
    "no trump on defense": (called("H", {N: "JH 9H KS TC 9D"}, maker=E), "play 9D", "play JH"),
    "the shorter ace": (called("H", {N: "AS AC KC 9D TD"}, maker=E), "play AS", "play AC"),
    "one ace and a loner": (
        called("H", {N: "AS KC 9C 9D TD"}, maker=E, alone=True),
        "play KC",
        "play AS",
    ),
    "partner's trick": (
        after(called("S", {N: "TH", E: "KH", S: "9H", W: "9S 9D TC AC AD"}), "TH KH 9H"),
        "play 9D",
        "play 9S",
    ),
    "winners first": (called("H", {N: "JH JD AH AS 9C"}, alone=True), "play JH", "play 9C"),
    "trump high": (
        after(called("H", {N: "9S", E: "JH JD AH KH TH"}, maker=E, alone=True), "9S"),
        "play KH",
        "play TH",
    ),
    "guard the left": (
        after(called("H", {N: "9C", S: "JD 9H KS QS TD", E: "TC"}, maker=W, alone=True), "9C"),
        "play TD",
        "play 9H",
    ),
    "make a void": (
        after(dealt({W: "JS AS KH TD 9D"}, upcard="9S"), "call S"),
        "discard KH",
        "discard 9D",
    ),
    "next": (passes(dealt({N: "JH KH TH AS 9C"}, upcard="9D"), 4), "call H", "pass"),
    "donate": (dealt({N: "9C TC QS KS 9D"}, upcard="JH", score=(9, 7)), "call H", "pass"),
}
every_case = pytest.mark.parametrize(("match", "kept", "broken"), CASES.values(), ids=CASES)


def valued(view, points):
    """An evaluation in which these moves are worth so much, and the rest are hopeless."""
    values = np.array([points.get(str(move), -2.0) for move in view.legal])
    odds = np.zeros((len(values), len(POINTS)))
    odds[:, 0], odds[:, -1] = (4 - values) / 8, (4 + values) / 8
    return Evaluation(view.legal, odds, values, np.zeros((len(values),) * 2))


@every_case
def test_only_a_clear_gain_makes_hard_break_a_convention(match, kept, broken):
    view = match.view(match.turn)
    knowledge = SeatKnowledge(view)
    assert str(hard.pick(knowledge, valued(view, {kept: 0, broken: 0.05}))) == kept
    assert str(hard.pick(knowledge, valued(view, {kept: 0, broken: 0.4}))) == broken


@every_case
def test_a_review_faults_a_conventional_move_only_for_a_clear_loss(
    match, kept, broken, monkeypatch
):
    view = match.view(match.turn)
    for loss, is_faulted in ((0.14, False), (0.4, True)):
        evaluation = valued(view, {kept: 0, broken: loss})
        monkeypatch.setattr(hard, "evaluate", lambda *_, given=evaluation: given)
        assert bool(coach.judge(view, Move.parse(kept), 1).cost) == is_faulted


def test_no_gain_makes_hard_trump_its_partners_ace():
    view = after(called("S", {N: "AH", E: "9H", S: "9S 9D TC AC AD"}), "AH 9H").view(S)
    evaluation = valued(view, {"play 9D": 0, "play 9S": 2})
    assert str(hard.pick(SeatKnowledge(view), evaluation)) == "play 9D"


@pytest.mark.parametrize("theirs", [6, 7])
def test_hard_and_its_hint_donate_with_no_sure_trick(theirs):
    view = dealt({N: "9C TC QS KS 9D"}, upcard="JH", score=(9, theirs)).view(N)
    hint = bots.advise(view, 1)
    assert str(bots.choose("hard", view, 1)) == str(hint.move) == "call H"
    assert "their loner" in hint.reason


def club_hands(count, score):
    """Every position with a choice in so many hands between Mediums."""
    rng = Random(3)
    for _ in range(count):
        match = Match(score=score).deal(Deal.random(Match().rules, W, rng))
        while match.hand:
            if len(match.legal_moves()) > 1:
                yield match
            match = match.apply(bots.choose("medium", match.view(match.turn)))


def test_in_play_hard_seldom_breaks_a_convention():
    chances = broken = 0
    for seed, match in enumerate(club_hands(80, (0, 0))):
        view = match.view(match.turn)
        if barred := breaches(SeatKnowledge(view)):
            chances += 1
            broken += bots.choose("hard", view, seed) in barred
    assert chances > 150 and broken < 0.15 * chances


def test_no_choice_at_a_score_for_donating_depends_on_a_hidden_card():
    rng, changed = Random(1), 0
    for seed, match in enumerate(club_hands(6, (9, 6))):
        seat, other = match.turn, redeal(match, match.turn, rng)
        changed += other.hand.held != match.hand.held
        choice = bots.choose("hard", match.view(seat), seed)
        assert bots.choose("hard", other.view(seat), seed) == choice
    assert changed > 40


def test_hard_finds_the_good_moves_under_every_renaming_and_in_fresh_deals():
    renamed, varied = positions.measure("hard", sample("positions.jsonl"), seed=1)
    assert renamed.good >= 0.98, renamed.misses
    assert varied.good >= 0.98, varied.misses
