import pytest

from euchre import cards


@pytest.mark.parametrize(("size", "ranks"), [(24, "9TJQKA"), (28, "89TJQKA"), (32, "789TJQKA")])
def test_a_deck_runs_up_to_the_ace_in_every_suit(size, ranks):
    assert sorted(cards.deck(size)) == sorted(rank + suit for rank in ranks for suit in "CDHS")


@pytest.mark.parametrize(
    ("trump", "order"),
    [
        ("C", "JC JS AC KC QC TC 9C"),
        ("D", "JD JH AD KD QD TD 9D"),
        ("H", "JH JD AH KH QH TH 9H"),
        ("S", "JS JC AS KS QS TS 9S"),
    ],
)
def test_trumps_rank_from_the_bowers_down_and_above_all_else(trump, order):
    order = order.split()
    ranked = sorted(cards.deck(), key=lambda card: -cards.power(card, trump))
    assert ranked[:7] == order
    assert cards.power(ranked[6], trump) > cards.power(ranked[7], trump)
    assert {card for card in ranked if cards.suit_of(card, trump) == trump} == set(order)
    assert [cards.right_bower(trump), cards.left_bower(trump)] == order[:2]


def test_a_side_suits_jack_ranks_between_its_queen_and_ten():
    clubs = sorted((rank + "C" for rank in "JA9TKQ"), key=lambda card: -cards.power(card, "H"))
    assert " ".join(clubs) == "AC KC QC JC TC 9C"


def test_there_are_no_bowers_until_trumps_are_made():
    assert cards.right_bower(None) is None
    assert cards.left_bower(None) is None
    assert cards.suit_of("JD", None) == "D"


def test_the_left_bower_moves_in_with_the_trumps_when_a_hand_is_sorted():
    hand = ["9H", "AD", "JD", "KS", "AH"]
    assert " ".join(cards.sort_hand(hand, None)) == "KS AH 9H AD JD"
    assert " ".join(cards.sort_hand(hand, "H")) == "JD AH 9H AD KS"


@pytest.mark.parametrize("trump", [None, *"CDHS"])
def test_four_sorted_suits_alternate_in_colour(trump):
    reds = [card[1] in "DH" for card in cards.sort_hand(["AC", "AD", "AH", "AS"], trump)]
    assert reds in ([True, False, True, False], [False, True, False, True])


def test_people_read_ten_as_a_number():
    assert cards.card_name("TS") == "10 of spades"
    assert cards.card_name("JD") == "jack of diamonds"


@pytest.mark.parametrize("text", ["", "J", "10H", "jd", "DJ", "6C", "JD ", None, 9, ["J", "D"]])
def test_only_a_rank_then_a_suit_is_a_card(text):
    assert not cards.is_card(text)
