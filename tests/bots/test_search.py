from random import Random
from statistics import stdev

import numpy as np
import pytest

from bots import hard
from bots.hard import encoding, networks, player_models
from bots.kernel import bid_net, race, sampler, styles
from bots.kernel.sampler import BURIED, PLACES
from bots.lab import referee
from bots.medium.knowledge import SeatKnowledge
from euchre import Move, Rules
from euchre.cards import suit_of
from tests.euchre.positions import E, N, S, W, after, called, dealt, passes, random_positions


def cards_in(bits):
    return {card for card, number in encoding.CARD_NUMBERS.items() if bits >> number & 1}


def sample(view, size):
    knowledge, models = SeatKnowledge(view), player_models.infer(view)
    deals, weights = np.zeros((8 * size, PLACES), np.int64), np.zeros(8 * size)
    context = networks.new(), encoding.facts(knowledge), models.bid_profiles, models.styles
    seen = *encoding.card_constraints(knowledge, first=[view.maker]), encoding.plays(knowledge)
    kept = sampler.draw_deals(*context, *seen, 1, size, deals, weights)
    return deals[:kept], weights[:kept] / weights[:kept].sum()


def chance_of_holding(match, seat, card, size=2000):
    deals, weights = sample(match.view(match.turn), size)
    return weights[deals[:, seat] & encoding.card_set([card]) != 0].sum()


@pytest.mark.parametrize("rules", [Rules(), Rules(deck=32, benny=True, farmers_hand=True)])
def test_every_sampled_deal_fits_what_the_seat_has_seen(rules):
    for match in random_positions(5, rules):
        view, hand = match.view(match.turn), match.hand
        if view.phase not in ("discard", "play"):
            continue
        tricks = [plays for plays in (*(t.plays for t in hand.tricks), hand.trick) if plays]
        discards = [move.cards[0] for _, move in hand.moves if move.kind == "discard"]
        deals, weights = sample(view, 10)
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


def test_the_maker_is_the_likeliest_to_hold_the_right_bower():
    match = called("H", {N: "9C TC 9D TD 9S"}, maker=E, upcard="AS")
    # Without the bids each would be 5 in 18.
    assert chance_of_holding(match, E, "JH") > 0.33 > 0.25 > chance_of_holding(match, S, "JH")


def test_a_partner_who_does_not_lead_trump_to_the_maker_is_read_for_no_bower():
    match = called("H", {N: "9C", E: "TC", S: "AH KH QH AS KC"}, maker=S, upcard="9S")
    match = after(match, "9C TC")
    assert not match.scored
    assert chance_of_holding(match, N, "JH") < 0.3 * chance_of_holding(match, W, "JH")


def test_a_lead_against_a_loner_of_one_ace_promises_another():
    def chance(lead):
        match = called("H", {N: lead, S: "9S TS 9D TD QC"}, maker=E, alone=True, upcard="KS")
        match = after(match, lead)
        return chance_of_holding(after(match, str(match.legal_moves()[0])), N, "AS")

    assert chance("AC") > chance("9C") + 0.15


def test_an_order_from_first_seat_at_nine_to_six_is_not_read_as_strength():
    def chance(score):
        match = dealt({W: "9C TC 9S TS 9D"}, upcard="QH", score=score)
        return chance_of_holding(after(match, "call H"), N, "JH")

    assert chance((9, 6)) < 0.5 * chance((9, 4))


def test_a_call_of_next_from_first_seat_promises_less_than_a_call_across():
    def trumps(upcard):
        match = called("H", {N: "9C", E: "TC QC KC TS QS"}, upcard=upcard)
        deals, weights = sample(after(match, "9C").view(E), 8000)
        held = deals[:, N] & encoding.card_set(["JH", "JD", "AH", "KH", "QH", "TH", "9H"])
        return weights @ [int(cards).bit_count() for cards in held]

    assert trumps("9D") < trumps("9S") - 0.08


def test_drawing_the_makers_hand_first_leaves_the_odds_as_they_were(monkeypatch):
    match = called("H", {N: "9C TC 9D TD 9S"}, maker=S, upcard="AS")
    first = chance_of_holding(match, S, "JH", 12_000)
    usual = encoding.card_constraints
    monkeypatch.setattr(encoding, "card_constraints", lambda seen, first: usual(seen, [E, W]))
    assert chance_of_holding(match, S, "JH", 12_000) == pytest.approx(first, abs=0.02)


def test_a_dealer_who_shows_out_of_trumps_must_have_buried_the_turned_card():
    hands = {N: "JH JD AH 9S TS", E: "TH", S: "QH", W: "9C TC QC KC AC"}
    match = after(dealt(hands, upcard="9H"), "call H", "discard 9H")
    assert chance_of_holding(match, W, "9H") == pytest.approx(1)
    assert chance_of_holding(after(match, "JH TH QH 9C"), BURIED, "9H") == pytest.approx(1)


def evaluate(match, seed=1):
    return hard.evaluate(SeatKnowledge(match.view(match.turn)), Random(seed))


def test_the_model_knows_a_certain_march():
    evaluation = evaluate(dealt({N: "JH JD AH KH QH"}, upcard="9H"))
    assert evaluation.points(Move.parse("call H")) == pytest.approx(2, abs=0.15)
    assert evaluation.points(Move.parse("call H alone")) == pytest.approx(4, abs=0.3)


def test_points_past_the_end_of_the_match_are_worth_nothing():
    evaluation = evaluate(dealt({N: "JH JD AH KH QH"}, upcard="9H", score=(9, 0)))
    alone, together = Move.parse("call H alone"), Move.parse("call H")
    extra = evaluation.points(alone) - evaluation.points(together)
    assert abs(evaluation.gain(alone, over=together).mean) < extra / 10


def test_the_score_changes_hards_bids():
    def loners(score):
        matches = (dealt(seed=seed, score=score) for seed in range(400))
        return sum(hard.choose(match.view(N), Random(0)).alone for match in matches)

    assert loners((3, 9)) > loners((7, 2))


def test_a_dealers_last_pass_is_worth_nothing_when_it_throws_the_hand_in():
    match = passes(dealt(rules=Rules(stick_the_dealer=False)), 7)
    assert evaluate(match).points(Move.parse("pass")) == pytest.approx(0, abs=0.05)


def test_the_standard_error_is_how_much_a_gain_moves_between_seeds():
    match = called("H", {N: "JH QH AS 9C TD"})
    moves = Move.parse("play AS"), Move.parse("play JH")
    gains = [evaluate(match, seed).gain(*moves) for seed in range(30)]
    assert 0.5 < stdev(gain.mean for gain in gains) / gains[0].error < 1.6


def timid(view, seed):
    return min(view.legal, key=lambda move: (move.kind != "pass", move.alone))


def wild(view, seed):
    return min(view.legal, key=lambda move: (move.kind == "pass", move.alone))


def test_hard_learns_from_scored_hands_who_is_timid_wild_or_plays_by_the_book():
    names = ["medium", f"{__name__}:timid", "table", f"{__name__}:wild"]
    known = player_models.infer(referee.game(Rules(hands=16), names, 1, 0).view(N))
    assert (
        player_models.caution(known.bid_profiles[E]) > 2
        and player_models.caution(known.bid_profiles[W]) < -2
    )
    assert known.styles >> 4 * S & 15 == styles.TEXTBOOK


def test_hard_takes_medium_for_a_club_player():
    known = player_models.infer(referee.game(Rules(hands=16), ["medium"] * 4, 1, 0).view(N))
    assert [known.styles >> 4 * seat & 15 for seat in (E, S, W)] == [styles.CLUB] * 3


def test_no_position_needs_a_compile_beyond_the_warm_up():
    for match in random_positions(9):
        evaluate(match)
    for entry in (
        sampler.hand_likelihoods,
        race.compare_cards,
        bid_net.predict_hands,
    ):
        assert len(entry.signatures) == 1
