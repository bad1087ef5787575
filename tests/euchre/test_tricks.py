import pytest

from tests.euchre.positions import E, N, S, W, after, called, dealt, legal
from tests.euchre.refusals import refusal

JACK_IS_A_HEART = "The jack of diamonds is a heart this hand."


def test_leading_the_left_bower_calls_for_trumps():
    match = after(called("H", {N: "JD", E: "9H AD KC QC TS"}), "JD")
    assert legal(match) == {"play 9H"}
    assert refusal(match, "play AD") == f"You must follow hearts. {JACK_IS_A_HEART}"


def test_a_hand_whose_only_diamond_is_the_left_bower_may_play_anything_on_diamonds():
    match = after(called("H", {N: "AD", E: "JD KC QC TS 9S", S: "KD", W: "QD"}), "AD")
    assert legal(match) == {"play JD", "play KC", "play QC", "play TS", "play 9S"}
    assert after(match, "JD KD QD").hand.tricks[0].winner == E


def test_left_bower_cannot_follow_its_printed_suit():
    match = after(called("H", {N: "AD", E: "JD 9D KC QC TS"}), "AD")
    assert legal(match) == {"play 9D"}
    assert refusal(match, "play JD") == f"You must follow diamonds. {JACK_IS_A_HEART}"


def test_left_bower_must_follow_a_trump_lead():
    match = after(called("H", {N: "AH", E: "JD 9D KC QC TS"}), "AH")
    assert legal(match) == {"play JD"}
    assert refusal(match, "play KC") == f"You must follow hearts. {JACK_IS_A_HEART}"


def test_a_refusal_mentions_the_left_bower_only_when_it_matters():
    match = after(called("H", {N: "AC", E: "JD 9D KC QC TS"}), "AC")
    assert legal(match) == {"play KC", "play QC"}
    assert refusal(match, "play JD") == "You must follow clubs."


def test_an_ace_of_another_suit_does_not_take_the_trick():
    hands = {N: "9D", E: "AH KH QH 9S TS", S: "TD", W: "KC QC TC AS KS"}
    match = after(called("S", hands), "9D AH TD KC")
    assert match.hand.tricks[0].winner == match.turn == S


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("9C JC QC TC", S),
        ("AC KC 9H QC", S),
        ("AC 9H TH KC", S),
        ("AC KH QH KC", E),
        ("AH KH QH JD", W),
        ("JD JH AH KH", E),
        ("9C AD KD QD", N),
    ],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins_and_leads(trick, winner):
    hands = dict(enumerate(trick.split()))
    # Spades and low diamonds fill the hands that must be out of clubs.
    spare = ["9S TS JS QS", "KS AS 9D TD", "9H TH QH KH"]
    if trick[1] == "C":
        for seat in (seat for seat, card in hands.items() if card[1] != "C"):
            hands[seat] += " " + spare.pop(0)
    match = after(called("H", hands), trick)
    assert match.hand.tricks[0].winner == match.turn == winner


def test_the_lead_skips_a_seat_that_sits_out_and_it_is_never_asked_to_act():
    match = after(dealt(dealer=N, upcard="9H"), "pass", "pass", "call H alone", "discard 9H")
    assert match.turn == S
    turns = []
    while match.hand:
        turns.append(match.turn)
        match = match.apply(match.legal_moves()[0])
    assert sorted(turns) == [N] * 5 + [S] * 5 + [W] * 5
    assert [len(trick.plays) for trick in match.scored[0].tricks] == [3] * 5


def test_a_card_cannot_be_played_twice():
    match = after(called("H", {N: "AC", E: "KC", S: "QC", W: "TC"}), "AC KC QC TC")
    assert refusal(match, "play AC") == "You don't hold the ace of clubs."
