from dataclasses import asdict, replace
from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from euchre import Hand, Rules
from euchre.events import events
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
    random_positions,
    random_rules,
)

ONLOOKERS = (N, E, S, W, None)
SWITCHES = [name for name, usual in asdict(Rules()).items() if type(usual) is bool]
HOUSE_RULES = [
    *(Rules(**{name: not getattr(Rules(), name)}) for name in SWITCHES),
    Rules(deck=28),
    Rules(deck=32, lone_lead="loner_left"),
    *(random_rules(Random(seed)) for seed in range(4)),
]


def positions(rules, seed=0):
    """The hands of a short random match, at every move and once scored."""
    for match in random_positions(seed, replace(rules, hands=3, win_by_two=False)):
        yield match.hand
        if (last := match.hand.apply(match.legal_moves()[0])).over:
            yield last


def kinds(hand):
    return [event["kind"] for event in events(hand, None)]


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=range(len(HOUSE_RULES)))
def test_no_event_depends_on_a_card_that_the_seat_has_not_seen(rules):
    rng = Random(0)
    changed = []
    for hand in positions(rules):
        if not hand.over:
            for seat in rng.sample(ONLOOKERS, 2):
                other = exchange_unseen(hand, seat, rng)
                assert events(other, seat) == events(hand, seat)
                changed.append(other.deal != hand.deal)
    assert sum(changed) > 0.6 * len(changed)


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=range(len(HOUSE_RULES)))
def test_the_events_add_up_to_what_the_seat_sees(rules):
    for match in random_positions(1, replace(rules, hands=3, win_by_two=False)):
        seat = len(match.hand.moves) % 4
        felt, view = {"trump": None, "maker": None, "sitting_out": []}, match.view(seat)
        for event in events(match.hand, seat, match.score):
            felt |= event
            if event["kind"] == "play":
                card = event["move"].split()[1] if event["seat"] == seat else None
                felt["hands"][event["seat"]].remove(card)
        for name in ("turn", "phase", "trump", "maker", "score", "upcard"):
            assert felt[name] == getattr(view, name)
        assert set(felt["sitting_out"]) == view.sitting_out
        assert tuple(filter(None, felt["hands"][seat])) == view.hand
        assert tuple(map(len, felt["hands"])) == view.counts


def test_a_move_only_adds_events():
    rules = Rules(farmers_hand=True, defend_alone=True, benny=True)
    for before, hand in pairwise(positions(rules)):
        if before.deal == hand.deal and not before.over and not hand.over:
            assert events(before, E) + events(hand, E, since=before) == events(hand, E)
        assert events(hand, E, since=hand) == []


def test_the_dealer_picks_up_after_the_call_and_only_the_dealer_sees_the_discard():
    hand = after(dealt({W: "AS KS QS JD 9C"}, upcard="9H"), "call H", "discard 9C").hand
    _, call, pick_up, discard = events(hand, W)
    assert (call["turn"], call["trump"], call["hands"][W][0]) == (None, "H", "JD")
    assert (pick_up["phase"], pick_up["hands"][W][:2]) == ("discard", ["JD", "9H"])
    assert (discard["move"], discard["phase"], discard["turn"]) == ("discard 9C", "play", N)
    assert events(hand, N)[-1]["move"] == "discard"


def test_a_swap_shows_its_cards_only_to_the_farmer():
    start = dealt({N: "9C 9D TS AH KH"}, kitty="AS KS QS", rules=Rules(farmers_hand=True))
    hand = after(start, "swap 9C 9D TS").hand
    assert events(hand, N)[-1]["hands"][N] == ["AS", "KS", "QS", "AH", "KH"]
    for seat in (E, None):
        assert events(hand, seat)[-1]["move"] == "swap"
        assert events(exchange_unseen(hand, seat, Random(0)), seat) == events(hand, seat)


def test_a_dealer_who_calls_blind_sees_no_card_until_the_pick_up():
    hand = after(dealt(upcard="BB", rules=Rules(benny=True)), "call S").hand
    deal, call, pick_up = events(hand, W)
    assert deal["hands"][W] == call["hands"][W] == [None] * 5
    assert pick_up["hands"][W][0] == "BB"


def test_a_lone_defender_joins_the_loners():
    match = after(passes(dealt(upcard="9H", rules=Rules(defend_alone=True)), 4), "call S alone")
    *_, call, defence = events(after(match, "defend").hand, None)
    assert (call["phase"], call["loners"], call["sitting_out"]) == ("defend", [N], [S])
    assert (defence["phase"], defence["loners"], defence["sitting_out"]) == ("play", [N, E], [S, W])


def test_a_hand_that_nobody_calls_is_turned_down_and_thrown_in():
    (hand,) = passes(dealt(rules=Rules(stick_the_dealer=False)), 8).scored
    assert kinds(hand) == ["deal", *["bid"] * 4, "turn-down", *["bid"] * 4, "result"]
    assert events(hand, None)[-1]["result"] == "thrown_in"


def test_a_scored_hand_shows_everyone_every_card_and_the_new_score():
    scored = [hand for hand in positions(Rules(farmers_hand=True), seed=2) if hand.over]
    assert scored
    for hand in scored:
        deal, *_, result = told = events(hand, None, (3, 4))
        assert told == events(hand, N, (3, 4))
        assert list(map(set, deal["hands"])) == list(map(set, hand.deal.hands))
        assert result["score"] == (3 + hand.points[0], 4 + hand.points[1])
        assert kinds(hand).count("take") == 5
        cards = [card for held in result["played"] for card in held] + result["left_over"]
        assert sorted([*cards, result["buried"] or hand.deal.upcard]) == sorted(hand.deal.cards)


def test_a_bower_is_named_only_once_the_seat_has_seen_it():
    start = dealt({N: "JD AS KS QS TS", E: "JH 9D TD QD KD"}, upcard="9H")
    hand = after(passes(start, 4), "call D", "play JD", "play JH").hand
    for seat, at_the_call in [(N, {"JD": "right"}), (E, {"JH": "left"}), (None, None)]:
        *_, call, lead, follow = events(hand, seat)
        assert call.get("bowers") == at_the_call
        assert (lead["bowers"], follow["bowers"]) == ({"JD": "right"}, {"JH": "left"})


@pytest.mark.parametrize(
    ("cards", "winner", "why"),
    [
        ("TC AC AD 9C", E, "led"),
        ("9C AS AD KS", N, "only_led"),
        ("AD KD JD 9D", S, "only_trump"),
        ("AC 9H JD KC", S, "trump"),
        ("JD AD AH 9S", N, "trump"),
    ],
)
def test_a_trick_comes_with_why_it_was_taken(cards, winner, why):
    played = cards.split()
    hand = replace(called("H").hand, held=tuple((card,) for card in played))
    taken = reduce(Hand.apply, [f"play {card}" for card in played[:3]], hand)
    take = events(taken.apply(f"play {played[3]}"), None, since=taken)[-1]
    assert (take["kind"], take["seat"], take["why"]) == ("take", winner, why)
