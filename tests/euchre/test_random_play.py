"""What holds at every position of seeded random matches, under random mixes of rules."""

import re
from random import Random

import pytest

from euchre import IllegalMove, Rules
from euchre.cards import CARDS
from tests.euchre.positions import legal, random_positions, random_rules

MIXES = [Rules(), *(random_rules(Random(seed)) for seed in range(150))]


@pytest.fixture(scope="module")
def positions():
    found = [match for seed, rules in enumerate(MIXES) for match in random_positions(seed, rules)]
    assert {"blind", "defend"} <= {match.hand.phase for match in found}
    assert any(move.kind == "swap" for match in found for _, move in match.hand.moves)
    return found


def test_there_is_always_a_legal_move_and_no_card_is_lost_or_doubled(positions):
    for match in positions:
        hand, kinds = match.hand, {move.kind for _, move in match.hand.moves}
        assert match.legal_moves()
        assert match.turn not in hand.sitting_out
        gone = [card for _, move in hand.moves for card in move.cards]
        held = [card for cards in hand.held for card in cards]
        taken = "discard" in kinds or hand.phase == "discard"
        left = [*hand.deal.kitty[3 * ("swap" in kinds) :], *([] if taken else [hand.deal.upcard])]
        assert sorted(gone + held + left) == sorted(match.rules.cards)
        points = [scored.points for scored in match.scored]
        assert match.score == (sum(a for a, _ in points), sum(b for _, b in points))


def test_no_view_holds_a_card_that_its_seat_may_not_know(positions):
    for match in positions[::3]:
        hand = match.hand
        for seat in (0, 1, 2, 3, None):
            known = {hand.deal.upcard}
            for by, move in hand.moves:
                known |= set(move.cards if by == seat or move.kind == "play" else ())
            if seat is not None and (hand.phase, hand.deal.dealer) != ("blind", seat):
                known |= set(hand.held[seat])
            view = match.view(seat)
            shown = [getattr(view, name) for name in view.__slots__ if name != "scored"]
            assert set(re.findall(r"\w+", repr(shown))) & CARDS == known


def test_exactly_the_moves_on_offer_are_accepted(positions):
    moves = [
        "pass",
        "defend",
        *(f"call {suit}{alone}" for suit in "CDHSN" for alone in ("", " alone")),
        *(f"{kind} {card}" for kind in ("discard", "play") for card in CARDS),
    ]

    def accepted(match, move):
        try:
            match.apply(move)
        except IllegalMove:
            return False
        return True

    for match in positions[::11]:
        swap = " ".join(["swap", *sorted(match.hand.held[match.turn][:3])])
        assert {move for move in {*moves, swap, *legal(match)} if accepted(match, move)} == legal(
            match
        )
