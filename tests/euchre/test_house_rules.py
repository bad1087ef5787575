import pytest

from euchre import IllegalMove, Match, Rules
from tests.euchre.positions import E, N, S, W, after, called, dealt, legal, passes

MARCH = {N: "JH JD AH KH QH"}


def finish(match):
    while match.hand:
        match = match.apply(match.legal_moves()[0])
    return match


def refused(match, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        match.apply(move)


def test_win_by_two_plays_on_past_the_target():
    rules = Rules(win_by_two=True)
    assert Match(Rules(), (10, 9)).over
    assert [Match(rules, score).winner for score in [(10, 9), (11, 9), (13, 15), (9, 0)]] == [
        None,
        0,
        1,
        None,
    ]


def test_a_fixed_number_of_hands_ignores_the_target_and_counts_a_thrown_in_deal():
    rules = Rules(hands=2, target=1, stick_the_dealer=False)
    match = finish(called("H", MARCH, rules=rules, score=(0, 2)))
    assert (match.score, match.over) == ((2, 2), False)
    match = passes(match.deal(), 8)
    assert (match.over, match.winner) == (True, None)


def test_the_benny_is_the_highest_trump_and_follows_trumps():
    hands = {N: "JH 9C TC QC KC", E: "BB AC 9D TD QD"}
    match = after(called("H", hands, rules=Rules(benny=True)), "JH")
    assert legal(match) == {"play BB"}
    assert finish(match).scored[0].tricks[0].winner == E


def test_a_turned_up_benny_makes_the_dealer_call_blind_and_then_bury():
    match = dealt(upcard="BB", rules=Rules(benny=True, must_hold_trump=True, farmers_hand=True))
    assert (match.turn, match.view(W).hand, len(match.view(N).hand)) == (W, (), 5)
    assert legal(match) == {"call C", "call D", "call H", "call S"}
    view = match.apply("call D").view(W)
    assert (view.phase, len(view.hand), view.hand[0]) == ("discard", 6, "BB")


def test_no_trumps_is_offered_in_round_two_and_has_no_bowers():
    rules = Rules(no_trump=True)
    refused(dealt(rules=rules), "call N", "first round")
    refused(passes(dealt(), 4), "call N", "can't be called")
    hands = {N: "JH", E: "QH", S: "9H", W: "JD JS JC AC AS"}
    match = after(called("N", hands, rules=rules), "JH QH 9H JD")
    assert match.turn == E


def test_a_farmer_swaps_three_low_cards_once_unseen_and_then_bids():
    hands = {N: "9C 9D TS TH AS", E: "9H 9S TC"}
    match = dealt(hands, kitty="AH KH QH", rules=Rules(farmers_hand=True))
    refused(dealt(hands), "swap 9C 9D TS", "isn't played")
    refused(match, "swap 9C 9D AS", "tens and lower")
    assert sum(move.startswith("swap") for move in legal(match)) == 4
    match = match.apply("swap TS 9C 9D")
    assert (match.turn, set(match.view(N).hand)) == (N, {"AH", "KH", "QH", "TH", "AS"})
    assert [str(match.view(seat).moves[0][1]) for seat in (N, E)] == ["swap 9C 9D TS", "swap"]
    refused(match.apply("pass"), "swap 9H 9S TC", "already been swapped")


def test_under_canadian_loner_the_dealers_partner_orders_only_alone():
    match = passes(dealt(upcard="9H", rules=Rules(canadian_loner=True)), 1)
    assert legal(match) == {"pass", "call H alone"}
    assert "call S" in legal(passes(match, 4))


def test_a_call_needs_a_printed_trump_unless_the_dealer_is_stuck():
    hands = {N: "JD BB 9C TC QC", W: "AC KC JC AS KS"}
    match = dealt(hands, upcard="9H", rules=Rules(must_hold_trump=True, benny=True))
    assert legal(match) == legal(passes(match, 3)) == {"pass"}
    assert {move[:6] for move in legal(passes(match, 4))} == {"pass", "call C", "call D"}
    assert "call D" in legal(passes(match, 7))


def test_defenders_are_asked_in_turn_after_the_discard_and_a_lone_euchre_scores_four():
    hands = {N: "9C TC QC 9S TS", W: "JH JD AH KH QH"}
    match = after(
        dealt(hands, upcard="9H", rules=Rules(defend_alone=True)), "call H alone", "discard 9H"
    )
    assert (match.turn, legal(match)) == (E, {"pass", "defend"})
    assert finish(passes(match, 2)).score == (0, 2)
    match = after(match, "pass", "defend")
    assert match.hand.sitting_out == {E, S}
    assert finish(match).score == (0, 4)


def test_the_loners_left_leads_only_against_a_loner():
    rules = Rules(lone_lead="loner_left")
    assert called("H", maker=E, alone=True, rules=rules).turn == S
    assert called("H", maker=E, alone=True).turn == called("H", maker=E, rules=rules).turn == N


@pytest.mark.parametrize(
    "rules",
    [
        {"benny": True, "no_trump": True},
        {"hands": 8, "win_by_two": True},
        {"hands": 25},
        {"hands": True},
        {"benny": 1},
        {"lone_lead": "left"},
        {"lone_lead": []},
    ],
    ids=str,
)
def test_a_bad_option_or_pair_is_refused_by_name(rules):
    with pytest.raises(ValueError, match=".*".join(rules)):
        Rules.parse(rules)
