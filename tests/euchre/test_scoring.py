import pytest

from tests.euchre.positions import E, N, S, W, after, called

TOP_HEARTS = "JH JD AH KH QH"


def played_out(match):
    while match.hand:
        match = match.apply(match.legal_moves()[0])
    return match


def test_a_lone_march_ends_the_hand_while_the_partner_still_holds_five_cards():
    match = played_out(called("H", {S: TOP_HEARTS}, dealer=E, maker=S, alone=True))
    assert (match.score, match.turn, match.scored[0].result) == ((4, 0), None, "march")
    assert len(match.scored[0].held[N]) == 5


def test_makers_who_take_the_fifth_trick_at_two_all_score_one():
    hands = {N: "JH JD 9C 9S AH", E: "AC AS 9D TD QD", S: "TC TS 9H TH KD", W: "QC QS QH KH AD"}
    match = after(called("H", hands), "JH 9D 9H QH", "JD TD TH KH", "9C AC TC QC", "AS TS QS 9S")
    assert (match.hand.tricks_won, match.hand.points, match.score) == ((2, 2), (0, 0), (0, 0))
    assert after(match, "QD KD AD AH").score == (1, 0)


# North's and East's hands, by the tricks that North takes when all play their first legal card.
DUELS = {
    5: (TOP_HEARTS, "9H TH AC KC QC"),
    4: ("JH JD AH KH 9C", "9H TH QH KC AC"),
    3: ("JH JD AH 9C TC", "9H TH QH KH AC"),
    2: ("JH JD 9C TC JC", "9H TH QH KH AH"),
    1: ("JH 9H 9C TC JC", "TH JD AH KH QH"),
    0: ("9H TH 9C TC JC", TOP_HEARTS),
}


@pytest.mark.parametrize(
    ("north", "maker", "alone", "result", "score"),
    [
        (5, N, False, "march", (2, 0)),
        (4, N, False, "made", (1, 0)),
        (3, N, False, "made", (1, 0)),
        (2, N, False, "euchred", (0, 2)),
        (0, N, False, "euchred", (0, 2)),
        (5, N, True, "march", (4, 0)),
        (4, N, True, "made", (1, 0)),
        (3, N, True, "made", (1, 0)),
        (2, N, True, "euchred", (0, 2)),
        (0, N, True, "euchred", (0, 2)),
        (0, W, False, "march", (0, 2)),
        (0, E, True, "march", (0, 4)),
        (1, E, False, "made", (0, 1)),
        (3, E, False, "euchred", (2, 0)),
    ],
)
def test_a_hand_is_scored_by_the_makers_tricks(north, maker, alone, result, score):
    match = played_out(called("H", dict(enumerate(DUELS[north])), maker=maker, alone=alone))
    hand = match.scored[0]
    assert hand.tricks_won == (north, 5 - north)
    assert (hand.result, hand.points, match.score) == (result, score, score)


@pytest.mark.parametrize(
    ("before", "alone", "score", "winner"),
    [((7, 9), False, (9, 9), None), ((8, 9), False, (10, 9), 0), ((9, 0), True, (13, 0), 0)],
)
def test_the_first_team_to_reach_or_pass_ten_wins(before, alone, score, winner):
    match = played_out(called("H", {N: TOP_HEARTS}, alone=alone, score=before))
    assert (match.score, match.winner, match.over) == (score, winner, winner is not None)
