"""What holds at every position of seeded random matches."""

import pytest

from euchre import IllegalMove, Rules
from tests.euchre.positions import legal, random_positions

RULES = [Rules(), Rules(stick_the_dealer=False), Rules(deck=28, target=5), Rules(deck=32)]
each_game = pytest.mark.parametrize("rules", RULES, ids=lambda rules: str(rules.to_json()))


@each_game
def test_there_is_always_a_legal_move_and_no_card_is_lost_or_doubled(rules):
    for seed in range(8):
        for match in random_positions(seed, rules):
            hand = match.hand
            assert match.legal_moves()
            assert match.turn not in hand.sitting_out
            gone = [card for _, move in hand.moves for card in move.cards]
            held = [card for cards in hand.held for card in cards]
            taken = hand.trump == hand.deal.upcard[1] and hand.deal.dealer not in hand.sitting_out
            left = [*hand.deal.kitty, *([] if taken else [hand.deal.upcard])]
            assert sorted(gone + held + left) == sorted(rules.cards)
            points = [scored.points for scored in match.scored]
            assert match.score == (sum(a for a, _ in points), sum(b for _, b in points))


@each_game
def test_exactly_the_moves_on_offer_are_accepted(rules):
    moves = [
        "pass",
        *(f"call {suit}{alone}" for suit in "CDHS" for alone in ("", " alone")),
        *(f"{kind} {card}" for kind in ("discard", "play") for card in Rules(deck=32).cards),
    ]

    def accepted(match, move):
        try:
            match.apply(move)
        except IllegalMove:
            return False
        return True

    for match in random_positions(0, rules):
        assert {move for move in moves if accepted(match, move)} == legal(match)
