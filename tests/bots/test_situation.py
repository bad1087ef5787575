from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bots.situation import Impossible, Situation, so_far
from euchre import Deal, Match, Rules
from tests.euchre.positions import random_rules

FIRST_SEAT = {"hand": "JD,JH,AD,KD,AC", "upcard": "9S", "seat": "0", "dealer": "3"}
TURNED_DOWN = "pass,pass,pass,pass"
DIAMONDS = f"{TURNED_DOWN},call D"
FARMER = {"hand": "9C,9D,TH,AC,AD", "rules": '{"farmers_hand": true}'}


def parse(**changes):
    return Situation.parse(FIRST_SEAT | changes)


def turns(seed):
    """Every turn of a random hand. Passes, swaps and a turned Benny are favored, being rare."""
    rng = Random(seed)
    rules = random_rules(rng)
    pack = rng.sample(rules.cards, len(rules.cards))
    if rules.benny and seed % 2:
        pack.remove("BB")
        pack.insert(20, "BB")
    score = (rng.randrange(rules.target), rng.randrange(rules.target))
    match = Match(rules, score).deal(Deal.from_pack(pack, dealer=rng.randrange(4)))
    while match.hand:
        yield match
        legal = match.legal_moves()
        swaps = [move for move in legal if move.kind == "swap"]
        match = match.apply(rng.choice(swaps or (legal[:1] if rng.random() < 0.6 else legal)))


def test_a_situation_gives_the_view_of_the_real_match_under_any_rules():
    met = Counter()
    for seed in range(30):
        for match in turns(seed):
            situation = Situation.of(match)
            real = match.view(match.turn)
            assert situation.view() == real
            again = Situation.parse(situation.to_query())
            assert again == situation
            seen = again.match(Random(seed)).view(match.turn)
            assert replace(seen, legal=set(seen.legal)) == replace(real, legal=set(real.legal))
            met.update([real.phase, *map(str, situation.moves)])
            met["received"] += bool(situation.received)
    assert {"blind", "defend", "discard", "swap", "received"} <= set(+met)


def test_a_situation_is_the_same_however_the_hidden_cards_lie():
    for seed in range(6):
        for match in turns(seed):
            situation = Situation.of(match)
            assert Situation.of(situation.match(Random(seed))).to_query() == situation.to_query()


def test_a_position_with_one_card_changed_is_refused_or_else_some_real_deal_gives_it():
    rng, outcomes = Random(1), Counter()
    for seed in range(12):
        for match in turns(seed):
            query = Situation.of(match).to_query()
            name = rng.choice([name for name in ("hand", "upcard", "moves") if name in query])
            old = rng.choice([card for card in match.rules.cards if card in query[name]] or ["BB"])
            query[name] = query[name].replace(old, rng.choice(match.rules.cards))
            try:
                changed = Situation.parse(query)
            except Impossible:
                outcomes["refused"] += 1
            else:
                assert Situation.of(changed.match(rng)).moves == changed.moves
                outcomes["dealt"] += 1
    assert min(outcomes["refused"], outcomes["dealt"]) > 30


def test_an_unseen_card_is_dealt_to_each_place_as_often_as_chance_would_have_it():
    situation, rng = parse(), Random(1)
    deals = [situation.match(rng).hand.deal for _ in range(360)]
    for seat in (1, 2, 3):
        assert 75 < sum("JS" in deal.hands[seat] for deal in deals) < 125
    assert 40 < sum("JS" in deal.kitty for deal in deals) < 80


def test_a_dealer_who_calls_blind_knows_none_of_their_cards():
    pack = [*Rules().cards[:20], "BB", *Rules().cards[20:]]
    match = Match(Rules(benny=True)).deal(Deal.from_pack(pack, dealer=2))
    assert "hand" not in Situation.of(match).to_query()
    assert Situation.of(match.apply("call H")).hand == match.hand.deal.hands[2]


@pytest.mark.parametrize(
    "typed",
    [
        {"hand": "jd, jh, ad, kd, 10c"},
        {"hand": '["JD", "JH", "AD", "KD", "TC"]', "upcard": "“9S”"},
        {"hand": " 10C KD  AD JH JD "},
        {"hand": "J♦;J♥️;A♦;K ♦;10 ♣;"},
        {"hand": "\ufeffJD\r\nJH\r\nAD\r\nKD\r\nＴＣ\r\n"},
        {"upcard": " 9s ", "seat": " 0", "score": "8 – 3"},
        {"moves": "PASS, Pass ,pass,,pass,Call\u00a0Diamonds  Alone,", "score": "8 to 3"},
        {"rules": " {} ", "received": "", "utm_source": "text"},
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    plain = FIRST_SEAT | {"hand": "JH,TC,AD,KD,JD", "score": "8-3"}
    plain["moves"] = f"{TURNED_DOWN},call D alone"
    assert Situation.parse(plain | typed).to_query() == plain


def test_the_discard_of_another_seat_may_be_left_out_or_named():
    in_full = parse(moves="call S,discard")
    assert parse(moves="call S") == parse(moves="call S,discard 9H") == in_full
    trick = "play AC,play 9C,play TC,play QC"
    assert parse(moves=f"call S,{trick}").to_query()["moves"] == f"call S,discard,{trick}"


def test_a_hand_can_be_followed_while_it_is_another_seats_turn():
    view = so_far(FIRST_SEAT | {"moves": "call S,play AC,play 9C"})
    assert (view.turn, view.phase, view.trick) == (2, "play", ((0, "AC"), (1, "9C")))
    assert (view.hand, view.legal) == (("JH", "AD", "KD", "JD"), ())


LEAD = f"{DIAMONDS},play AC"
IMPOSSIBLE = [
    ({"hand": "JD,JH,AD,jd,AC"}, "hand", 3, "jack of diamonds is given twice"),
    ({"hand": "JD,9S,AD,KD,AC"}, "hand", 1, "9 of spades is the turned card"),
    ({"hand": "JD,JH,8D,KD,AC"}, "hand", 2, "deck has no 8 of diamonds"),
    ({"hand": "2D,JH,AD,KD,AC"}, "hand", 0, "deck has no 2 of diamonds"),
    ({"hand": "JD,JH,AD,KD,ZZ"}, "hand", 4, "'ZZ' is not a card"),
    ({"hand": "JD,JH,AD,KD"}, "hand", None, "five cards that you were dealt, not 4"),
    ({"hand": "JD," * 400}, "hand", None, "at most 1000 characters"),
    ({"upcard": "joker"}, "upcard", None, "deck has no Benny"),
    ({"upcard": ""}, "upcard", None, "turned card is missing"),
    ({"seat": "4"}, "seat", None, "0, 1, 2 or 3, not '4'"),
    ({"dealer": ""}, "dealer", None, "0, 1, 2 or 3."),
    ({"score": "10-3"}, "score", None, "game is over"),
    ({"score": "12-10", "rules": '{"win_by_two": true}'}, "score", None, "game is over"),
    ({"score": "-1-3"}, "score", None, "looks like 8-3"),
    ({"rules": "{deck: 32}"}, "rules", None, "must be JSON"),
    ({"rules": "[" * 999}, "rules", None, "must be JSON"),
    ({"rules": '{"deck": 52}'}, "rules", None, "24, 28 or 32"),
    ({"moves": "pass,fold"}, "moves", 1, "'fold' is not a move"),
    ({"moves": "pass"}, "moves", None, "the player on your left (seat 1) is next"),
    ({"moves": "pass,pass,call S alone"}, "moves", None, "partner is alone"),
    ({"moves": "pass,call H"}, "moves", 1, "only call spades"),
    ({"moves": f"{TURNED_DOWN},pass,call S"}, "moves", 5, "Spades was turned down"),
    ({"moves": f"{TURNED_DOWN},{TURNED_DOWN}"}, "moves", 7, "Stick the dealer"),
    ({"moves": "pass,play JD"}, "moves", 1, "time to bid"),
    ({"moves": f"{DIAMONDS},discard"}, "moves", 5, "bidding is over"),
    ({"moves": f"{DIAMONDS},play KC"}, "moves", 5, "you have no king of clubs"),
    ({"moves": f"{LEAD},play KD"}, "moves", 6, "king of diamonds is yours"),
    ({"moves": f"{LEAD},play 9S"}, "moves", 6, "9 of spades was turned down"),
    ({"moves": f"{LEAD},play 9C,play 9C"}, "moves", 7, "already played"),
    ({"moves": f"{LEAD},play 7C"}, "moves", 6, "deck has no 7 of clubs"),
    ({"moves": "call S,play AC,play 9S"}, "moves", 2, "dealer picked up the 9 of spades"),
    ({"moves": "pass,call S alone,play AC,play 9S"}, "moves", 3, "stayed on the kitty"),
    ({"moves": "call S,discard AC"}, "moves", 1, "ace of clubs is yours"),
    ({"moves": "call S,discard 9C,play AC,play 9C"}, "moves", 3, "already discarded"),
    ({"dealer": "0", "moves": "call S,play 9C"}, "moves", 1, "must discard"),
    ({"dealer": "0", "moves": "call S,discard"}, "moves", 1, "say what you gave up"),
    ({"dealer": "2", "moves": "call S,play KC,play AD"}, "moves", 2, "must follow clubs"),
    (
        {"moves": f"{LEAD},play 9D,play 9C,play TC,play KC"},
        "moves",
        9,
        "player on your left didn't follow clubs in trick 1",
    ),
    (
        {
            "hand": "AS,JH,AD,KD,AC",
            "moves": "call S,play AS,play JS,play 9H,play 9S,play AH,play JC",
        },
        "moves",
        6,
        "jack of clubs, which is a spade this hand",
    ),
    ({"moves": f"{LEAD},play 9H,play TH,play QH"}, "moves", 8, "your partner has no clubs"),
    (
        {"hand": "TS,JS,QS,KS,AS", "moves": "pass,call S", "rules": '{"must_hold_trump": true}'},
        "moves",
        1,
        "had to hold one of the spades",
    ),
    (
        {"moves": f"{TURNED_DOWN},{TURNED_DOWN}", "rules": '{"stick_the_dealer": false}'},
        "moves",
        None,
        "hand is over",
    ),
    ({"moves": "pass,swap"}, "moves", 1, "isn't played"),
    (FARMER | {"hand": "9C,9D,9H,TC,TD", "moves": "pass,swap"}, "moves", 1, "too few"),
    (FARMER | {"moves": "swap 9C 9D TH"}, "received", None, "three cards that your swap"),
    (FARMER | {"moves": "swap 9C 9D AC", "received": "JS,JC,AS"}, "moves", 0, "tens and lower"),
    (FARMER | {"moves": "swap 9C 9D TH", "received": "JS,AC,AS"}, "received", 1, "given twice"),
    (FARMER | {"received": "JS,JC,AS"}, "received", None, "made no swap"),
]


@pytest.mark.parametrize(("changes", "field", "index", "words"), IMPOSSIBLE)
def test_an_impossible_position_is_named_where_it_was_entered(changes, field, index, words):
    with pytest.raises(Impossible) as fault:
        parse(**changes)
    assert words in str(fault.value)
    assert (fault.value.field, fault.value.index) == (field, index)
