from collections import Counter
from hashlib import sha256

from euchre import Rules
from euchre.shuffle import Shuffle, commitment, new_secret

RULES = Rules()


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_each_card_lands_in_each_place_evenly():
    places, first_dealers = Counter(), Counter()
    for match in range(1200):
        shuffle = Shuffle(f"secret {match}")
        first_dealers[shuffle.deal(RULES, 0).dealer] += 1
        for number in range(10):
            places.update(enumerate(shuffle.deal(RULES, number).cards))
    # The statistic for 24 cards in 24 places has mean 552 and deviation 34. Too even is wrong too.
    assert len(places) == 24 * 24
    assert 440 < chi_squared(places, 24 * 24) < 670
    assert len(first_dealers) == 4 and chi_squared(first_dealers, 4) < 16


def test_any_one_seats_entropy_changes_the_deal():
    shuffles = [Shuffle("s", tuple("x" * (seat == n) for n in range(4))) for seat in range(5)]
    assert len({shuffle.deal(RULES, 0).cards for shuffle in shuffles}) == 5


def test_the_deal_moves_left():
    dealers = [Shuffle("s").deal(RULES, number).dealer for number in range(5)]
    assert dealers == [(dealers[0] + number) % 4 for number in range(5)]


def test_the_commitment_is_the_sha256_of_a_fresh_secret():
    secret = new_secret()
    assert (len(secret), commitment(secret)) == (64, sha256(secret.encode()).hexdigest())
    assert secret != new_secret()
