import pytest

from euchre import Rules
from tests.euchre.positions import E, N, S, W, after, dealt, legal, passes
from tests.euchre.refusals import refusal


@pytest.mark.parametrize("dealer", [N, E, S, W])
def test_bidding_goes_twice_round_from_the_dealers_left(dealer):
    turns = [passes(dealt(dealer=dealer), count).turn for count in range(8)]
    assert turns == [(dealer + step) % 4 for step in range(1, 9)]


def test_round_one_offers_only_the_turned_suit():
    match = dealt(upcard="9H")
    assert legal(match) == {"pass", "call H", "call H alone"}
    assert refusal(match, "call S") == (
        "In the first round you can only call hearts, the turned suit."
    )


def test_round_two_offers_the_other_three_suits():
    calls = {f"call {suit}{alone}" for suit in "CDS" for alone in ("", " alone")}
    assert legal(passes(dealt(upcard="9H"), 4)) == {"pass", *calls}


def test_the_dealer_may_bury_the_card_that_was_ordered_up():
    match = after(dealt({W: "AH KH AD KD AS"}, upcard="9C"), "call C")
    assert match.turn == W
    assert legal(match) == {f"discard {card}" for card in ("AH", "KH", "AD", "KD", "AS", "9C")}
    match = match.apply("discard 9C")
    assert set(match.view(W).hand) == {"AH", "KH", "AD", "KD", "AS"}
    assert match.turn == N


def test_the_dealer_keeps_the_turned_card_in_place_of_the_buried_one():
    match = after(dealt({W: "AH KH AD KD AS"}, upcard="9C"), "call C", "discard KD")
    assert set(match.view(W).hand) == {"AH", "KH", "AD", "9C", "AS"}


def test_nobody_picks_up_after_a_call_in_round_two():
    start = dealt(upcard="9H")
    match = passes(start, 5).apply("call S")
    assert (match.hand.phase, match.turn, match.hand.maker) == ("play", N, E)
    assert match.hand.held == start.hand.held


def test_a_stuck_dealer_can_neither_pass_nor_call_the_suit_turned_down():
    match = passes(dealt(upcard="9H"), 7)
    assert refusal(match, "pass") == "Stick the dealer: you may not pass, so name a suit."
    assert refusal(match, "call H") == "Hearts was turned down. Name another suit."
    assert len(legal(match)) == 6


def test_only_the_eighth_bidder_is_stuck():
    assert [passes(dealt(), count).hand.stuck for count in range(8)] == [False] * 7 + [True]


def test_eight_passes_score_nothing_and_move_the_deal_when_the_dealer_is_not_stuck():
    match = passes(dealt(rules=Rules(stick_the_dealer=False), score=(3, 4)), 8)
    assert (match.score, match.turn, match.scored[-1].result) == ((3, 4), None, "thrown_in")
    assert match.deal().hand.deal.dealer == N


def test_a_dealer_who_sits_out_neither_picks_up_nor_buries():
    match = after(dealt(upcard="9H"), "pass", "call H alone")
    assert (match.hand.phase, match.turn, match.hand.sitting_out) == ("play", N, {W})
    assert "9H" not in match.view(W).hand


def test_a_dealer_still_picks_up_against_a_lone_opponent():
    match = after(dealt(upcard="9H"), "call H alone")
    assert (match.hand.phase, match.turn, match.hand.sitting_out) == ("discard", W, {S})


@pytest.mark.parametrize(
    ("moves", "move", "message"),
    [
        ([], "play AS", "It is time to bid: order the card up, or pass."),
        (["pass"] * 4, "discard AS", "It is time to bid: name trump, or pass."),
        (["call H"], "play 9H", "The dealer must discard a card first."),
        (["call H"], "pass", "The dealer must discard a card first."),
        (["call H"], "discard AS", "You don't hold the ace of spades."),
        (["call H", "discard 9H"], "call H", "The bidding is over. Play a card."),
        (["call H", "discard 9H"], "discard AS", "The bidding is over. Play a card."),
        (["call H", "discard 9H"], "play 9H", "You don't hold the 9 of hearts."),
    ],
)
def test_a_move_at_the_wrong_time_is_told_what_is_wanted(moves, move, message):
    assert refusal(after(dealt({N: "AS"}, upcard="9H"), *moves), move) == message
