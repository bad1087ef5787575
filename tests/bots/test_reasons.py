"""Every claim that a reason makes is checked against its position, by `claim_checks.py`."""

import re
from dataclasses import replace
from decimal import Decimal
from random import Random

import numpy as np
import pytest

import bots
from bots import coach
from bots.coach import reasons
from bots.coach.claims import GENERAL, Kind
from bots.coach.contrast import Contrast
from bots.coach.wording import LONGEST, worded
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, Match, Move, Rules
from tests.bots.claim_checks import BIDS, CARDS, FACTS, Table, holds_for
from tests.euchre.positions import (
    E,
    N,
    S,
    W,
    after,
    called,
    dealt,
    exchange_unseen,
    passes,
    random_rules,
)

DECISIONS = 2500
SAMPLES = 8


def positions(seed):
    """Mediums with slips, at any score, and half the time under any mix of house rules."""
    rng = Random(seed)
    while True:
        rules = replace(random_rules(rng), target=10) if rng.random() < 0.5 else Rules()
        match = Match(rules, (rng.randrange(10), rng.randrange(10)))
        match = match.deal(Deal.random(rules, rng=rng))
        while match.hand:
            legal = match.legal_moves()
            if len(legal) > 1 and match.hand.phase != "blind":
                yield match
            slips = rng.random() < (0.1 if match.hand.trump else 0.02)
            match = match.apply(
                rng.choice(legal) if slips else bots.choose("medium", match.view(match.turn))
            )


def think(match, seed):
    return coach.think(match.view(match.turn), Random(seed), SAMPLES)


@pytest.fixture(scope="module")
def hints():
    bots.warm_up()
    numbered = zip(range(DECISIONS), positions(1), strict=False)
    return [(match, *think(match, seed)) for seed, match in numbered]


@pytest.fixture(scope="module")
def explained(hints):
    """Each hint, and the reason that a review would give against every other move."""
    found = []
    for match, hint, evaluation in hints:
        view, table = match.view(match.turn), Table(match, evaluation)
        knowledge = SeatKnowledge(view)
        for other in view.legal:
            if other != hint.best:
                found.append(
                    (view, table, reasons.explain(knowledge, evaluation, hint.best, other))
                )
        assert hint in (reason for *_, reason in found[-len(view.legal) :]) or not hint.other
    return found


def test_every_kind_of_claim_has_a_check():
    assert {*FACTS, *BIDS, *CARDS} == set(Kind) - {Kind.BLIND}


def test_what_a_reason_says_of_the_position_is_true(explained):
    for view, table, reason in explained:
        for claim in filter(None, (reason.margin, reason.ground)):
            assert FACTS[claim.kind](table, claim, reason), (claim, view.hand, view.moves)


def test_a_reasons_point_is_true_of_the_best_move_and_not_of_the_other(explained):
    kinds = set()
    for view, table, reason in explained:
        if reason.point is None:
            continue
        at = Contrast(view, table.evaluation, reason.best, reason.other)
        # The ideas that were passed over would be said in another position, so check them too.
        for claim in {reason.point, *reasons.points(at)}:
            where = claim, reason, view.hand, view.moves
            assert holds_for(table, claim, reason.best, reason), where
            assert not holds_for(table, claim, reason.other, reason), where
            kinds.add(claim.kind)
    assert len(kinds) > 0.9 * len({*BIDS, *CARDS})


def test_a_reason_is_two_short_sentences_at_most_and_suits_any_seat(explained):
    for view, _, reason in explained:
        text = worded(view, reason)
        assert re.fullmatch(r"[A-Z][^.{}]+\.( [A-Z][^.{}]+\.)?", text), text
        assert len(text) <= LONGEST and not re.search(r"\b([Yy]our?|None)\b", text), text
        assert view.trump != "N" or not re.search("bower|trump(ed| them| this)", text), text


def test_a_reason_says_first_that_the_choices_are_about_equal(hints):
    level = [(match, hint) for match, hint, evaluation in hints if np.ptp(evaluation.values) < 0.02]
    assert len(level) > 100
    for match, hint in level:
        text = worded(match.view(match.turn), hint)
        assert re.match(r"About equal|The choices are|It makes no|Any card|(It is a c|C)lose", text)


def test_few_hints_fall_back_on_a_general_sentence(hints):
    general = sum(bool(hint.point and hint.point.kind in GENERAL) for _, hint, _ in hints)
    # So short a search often prefers a card by chance. `benchmarks.reasons` uses a hint's own.
    assert general < 0.08 * len(hints)


def test_a_reason_is_unchanged_when_the_hidden_cards_are_dealt_again(hints):
    rng, changed = Random(2), 0
    for seed, (match, hint, _) in list(enumerate(hints))[::6]:
        other = replace(match, hand=exchange_unseen(match.hand, match.turn, rng))
        changed += other.hand.held != match.hand.held
        again, _ = think(other, seed)
        assert again == hint
        assert worded(other.view(other.turn), again) == worded(match.view(match.turn), hint)
    assert changed > 250


def test_a_verdicts_cost_its_sentence_and_the_gap_in_its_table_agree(hints):
    rng, mistakes = Random(3), 0
    for seed, (match, *_) in enumerate(hints[::5]):
        move = rng.choice(match.legal_moves())
        verdict = coach.judge(match.view(match.turn), move, seed, SAMPLES)
        shown = {choice.move: Decimal(f"{choice.points:.2f}") for choice in verdict.choices}
        said = re.findall(r"cost (\S+) points", verdict.reason)
        if verdict.cost:
            assert said == [f"{verdict.cost:.2f}"] == [str(shown[verdict.best] - shown[move])]
            mistakes += 1
        else:
            assert not said
    assert mistakes > 100


@pytest.mark.parametrize(
    ("match", "move", "said"),
    [
        (passes(dealt({N: "JS TS TH KC TD"}, upcard="QC"), 4), "call S", "Call next"),
        (dealt({N: "JS AH AC 9C KD"}, upcard="QS"), "pass", "Wait for next"),
        (passes(dealt({E: "QS QH AC QC TC"}, upcard="TD"), 5), "call C", "Cross: partner turned"),
        (passes(dealt({E: "QS JS TH QC QD"}, upcard="9S"), 1), "call S", "Partner gets the 9"),
        (dealt({N: "KH QH 9S TC 9D"}, upcard="JH"), "pass", "hands the dealer the right bower"),
        (dealt({N: "JH JD AH KH AS"}, upcard="9H", score=(8, 0)), "call H", "2 points are enough"),
        (
            after(dealt({W: "JC TS KC 9C TD"}, upcard="9S"), *["pass"] * 3, "call S"),
            "discard TD",
            "Make a void in diamonds",
        ),
        (
            after(called("H", {N: "AS", E: "KS", S: "9S", W: "JD 9H AC KC TD"}), "AS KS 9S"),
            "play 9H",
            "void in spades",
        ),
        (called("H", {N: "JD 9S TC QD KS"}, maker=S), "play JD", "so lead the left bower"),
    ],
)
def test_a_hint_names_the_idea_that_a_club_player_would(match, move, said):
    hint = bots.advise(match.view(match.turn), 1)
    assert (str(hint.move), said in hint.reason) == (move, True), hint.reason


def test_poor_odds_are_not_given_as_the_whole_reason_for_a_call(explained):
    loners = 0
    for _, table, reason in explained:
        if (
            reason.point
            and reason.point.kind is Kind.LONER
            and reason.other.suit == reason.best.suit
        ):
            is_safe = table.makes(reason.best) >= table.makes(reason.other) - 0.04
            assert reason.point.chances[0] >= 0.25 or not is_safe, reason
            loners += 1
    assert loners
    view = dealt({N: "9S QC KD TD 9D"}, upcard="AD", score=(9, 9)).view(N)
    _, evaluation = coach.think(view, Random(1))
    reason = reasons.explain(SeatKnowledge(view), evaluation, *map(Move.parse, ("call D", "pass")))
    assert "After a pass, they score" in worded(view, reason)


def test_a_verdict_explains_the_move_that_was_made_rather_than_the_runner_up():
    hands = {N: "9S", E: "AS", S: "TS", W: "JD 9H AC TC 9D"}
    view = after(called("H", hands), "9S AS TS").view(W)
    said = {card: coach.judge(view, Move.parse(f"play {card}"), 1).reason for card in ("9H", "AC")}
    assert "so save the 9 of hearts" in said["9H"] and "Keep the ace of clubs" in said["AC"]
