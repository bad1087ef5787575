import random
import re
from collections import Counter

import pytest

from euchre import Deal, Match, Rules

GOOD = Deal.from_pack(Rules().cards, dealer=3).to_json()


@pytest.mark.parametrize(("size", "kitty"), [(24, 3), (28, 7), (32, 11)])
def test_a_deal_is_five_each_with_one_turned_up_and_the_rest_in_the_kitty(size, kitty):
    rules = Rules(deck=size)
    deal = Deal.random(rules)
    assert [len(hand) for hand in deal.hands] == [5, 5, 5, 5]
    assert len(deal.kitty) == kitty
    assert sorted(deal.cards) == sorted(rules.cards)


def test_a_deal_survives_being_written_and_read():
    deal = Deal.random(rng=random.Random(1))
    assert Deal.parse(deal.to_json()) == deal


def test_a_seeded_shuffle_repeats():
    assert Deal.random(rng=random.Random(5)) == Deal.random(rng=random.Random(5))


def test_an_unseeded_shuffle_draws_on_the_systems_secure_randomness(monkeypatch):
    def deal_from(seed):
        source = random.Random(seed)
        monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda _, n: source.getrandbits(n))
        return Match().deal().hand.deal

    assert deal_from(1) == deal_from(1) != deal_from(2)


def test_every_card_is_as_likely_in_every_place_and_anyone_may_deal_first():
    rng = random.Random(0)
    deals = [Deal.random(rng=rng) for _ in range(2400)]
    counts = Counter(pair for deal in deals for pair in enumerate(deal.cards))
    assert len(counts) == 24 * 24
    # A fair shuffle averages 552 here, with a standard deviation of 34.
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 690
    dealers = Counter(deal.dealer for deal in deals)
    assert all(500 < dealers[seat] < 700 for seat in range(4))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"dealer": 4}, "dealer must be a seat from 0 to 3, not 4."),
        ({"dealer": True}, "dealer must be a seat from 0 to 3, not True."),
        ({"hands": GOOD["hands"][:3]}, "hands must be four lists of five cards."),
        ({"hands": [["9C"], *GOOD["hands"][1:]]}, "hands must be four lists of five cards."),
        ({"hands": "9C"}, "hands must be a list, not '9C'."),
        ({"hands": [1, 2, 3, 4]}, "each hand must be a list, not 1."),
        ({"kitty": None}, "kitty must be a list, not None."),
        ({"upcard": "10S"}, "'10S' is not a card."),
        ({"upcard": ["JS"]}, "['JS'] is not a card."),
        ({"upcard": "9C"}, "9C is dealt more than once."),
        ({"upcard": "7C"}, "The deck of these rules has no 7C."),
        ({"kitty": ["QS", "KS"]}, "The deal leaves out AS."),
    ],
)
def test_a_misdeal_is_refused_with_its_fault(change, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Match().deal(Deal.parse(GOOD | change))


@pytest.mark.parametrize("part", GOOD)
def test_a_deal_with_a_part_missing_names_that_part(part):
    with pytest.raises(ValueError, match=f"The deal has no {part}"):
        Deal.parse({name: value for name, value in GOOD.items() if name != part})


def test_a_deal_must_be_an_object():
    with pytest.raises(ValueError, match="must be an object"):
        Deal.parse([])
