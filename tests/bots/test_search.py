from random import Random

import pytest

from bots import encoding, search
from bots.kernel import outcomes, sampler
from bots.kernel.facts import BURIED
from bots.reading import Reading
from euchre import Move, Rules
from euchre.cards import suit_of
from tests.euchre.positions import E, N, S, W, after, called, dealt, passes, random_positions


def cards_in(bits):
    return {card for card, number in encoding.CARD_NUMBERS.items() if bits >> number & 1}


def chance_of_holding(match, seat, card):
    deals, weights = search.sample(Reading(match.view(match.turn)), Random(1), 2000)
    return weights[deals[:, seat] & encoding.card_set([card]) != 0].sum()


@pytest.mark.parametrize("deck", [24, 32])
def test_every_sampled_deal_fits_what_the_seat_has_seen(deck):
    for match in random_positions(5, Rules(deck=deck)):
        view, hand = match.view(match.turn), match.hand
        tricks = [plays for plays in (*(t.plays for t in hand.tricks), hand.trick) if plays]
        discards = [move.cards[0] for _, move in hand.moves if move.kind == "discard"]
        deals, weights = search.sample(Reading(view), Random(1), 10)
        assert weights.sum() == pytest.approx(1)
        for deal in deals:
            places = [cards_in(int(bits)) for bits in deal]
            everything = set().union(*places)
            assert len(everything) == sum(map(len, places))
            assert everything <= set(view.rules.cards)
            assert len(places[BURIED]) == len(discards)
            if view.seat == view.dealer:
                assert places[BURIED] == set(discards)
            if discards or hand.phase == "discard":
                assert view.upcard in places[view.dealer] | places[BURIED]
            else:
                assert view.upcard not in everything
            for plays in tricks:
                led = suit_of(plays[0][1], view.trump)
                for seat, card in plays:
                    places[seat].remove(card)
                    if suit_of(card, view.trump) != led:
                        assert all(suit_of(other, view.trump) != led for other in places[seat])
            assert tuple(map(len, places[:4])) == view.counts
            assert places[view.seat] == set(view.hand)


def test_before_any_bid_a_hidden_card_is_as_likely_in_one_hand_as_another():
    match = dealt({N: "9C TC 9D TD 9S"}, upcard="9H")
    for seat in (E, S, W):
        assert chance_of_holding(match, seat, "JH") == pytest.approx(5 / 18, abs=0.035)


def test_the_maker_is_the_likeliest_to_hold_the_right_bower():
    match = called("H", {N: "9C TC 9D TD 9S"}, maker=E, upcard="AS")
    # Without the bids each would be 5 in 18. Medium, bidding as the maker did, holds it 2 in 5.
    assert chance_of_holding(match, E, "JH") > 0.36 > 0.25 > chance_of_holding(match, S, "JH")


def test_a_dealer_who_shows_out_of_trumps_must_have_buried_the_turned_card():
    hands = {N: "JH JD AH 9S TS", E: "TH", S: "QH", W: "9C TC QC KC AC"}
    match = after(dealt(hands, upcard="9H"), "call H", "discard 9H")
    assert chance_of_holding(match, W, "9H") == pytest.approx(1)
    assert chance_of_holding(after(match, "JH TH QH 9C"), BURIED, "9H") == pytest.approx(1)


def evaluate(match, seed=1):
    return search.evaluate(Reading(match.view(match.turn)), Random(seed))


def test_a_certain_march_has_its_exact_value_and_no_error():
    evaluation = evaluate(dealt({N: "JH JD AH KH QH"}, upcard="9H"))
    assert evaluation.value(Move.parse("call H")) == pytest.approx((2, 0))
    assert evaluation.value(Move.parse("call H alone")) == pytest.approx((4, 0))


def test_points_past_the_end_of_the_match_are_worth_nothing():
    evaluation = evaluate(dealt({N: "JH JD AH KH QH"}, upcard="9H", score=(9, 0)))
    assert evaluation.value(Move.parse("call H alone")) == pytest.approx((1, 0))


def test_a_dealers_last_pass_is_worth_nothing_when_it_throws_the_hand_in():
    match = passes(dealt(rules=Rules(stick_the_dealer=False)), 7)
    assert evaluate(match).value(Move.parse("pass")) == (0, 0)


def test_the_standard_error_is_how_much_a_value_moves_between_seeds():
    match = called("H", {N: "JH QH AS 9C TD"})
    values = [evaluate(match, seed).value(Move.parse("play AS")) for seed in range(30)]
    mean = sum(value.mean for value in values) / len(values)
    spread = (sum((value.mean - mean) ** 2 for value in values) / (len(values) - 1)) ** 0.5
    assert 0.6 < spread / values[0].error < 1.6


def test_no_position_needs_a_compile_beyond_the_warm_up():
    for match in random_positions(9):
        evaluate(match)
    assert len(sampler.draw_deals.signatures) == len(outcomes.try_moves.signatures) == 1
