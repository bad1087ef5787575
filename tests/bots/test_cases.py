"""Positions in which a wrong move loses a partner's trust. Each seed places the other cards."""

import pytest

import bots
from tests.euchre.positions import E, N, S, W, after, called, dealt, passes

every_level = pytest.mark.parametrize("level", bots.LEVELS)
sound_levels = pytest.mark.parametrize("level", ["medium", "hard"])
SEEDS = range(12)


def choices(level, position):
    """Every move that the level makes in `position(seed)`."""
    matches = {seed: position(seed) for seed in SEEDS}
    return {str(bots.choose(level, m.view(m.turn), seed)) for seed, m in matches.items()}


@every_level
@pytest.mark.parametrize("maker", [N, E, S, W])
def test_a_bot_does_not_trump_its_partners_ace(level, maker):
    hands = {N: "AC AD TH", E: "9C QD AH", S: "QC TD 9H", W: "JS 9D TC KC KD"}

    def position(seed):
        match = called("S", hands, maker=maker, upcard="JH", seed=seed)
        return after(match, "AC 9C QC KC", "AD QD TD KD", "TH AH 9H")

    assert choices(level, position) <= {"play 9D", "play TC"}


@sound_levels
@pytest.mark.parametrize("seat", [N, S])
def test_a_bot_never_goes_alone_into_the_right_bower(level, seat):
    def position(seed):
        return passes(dealt({seat: "JD AH KH QH AS"}, upcard="JH", seed=seed), seat)

    assert choices(level, position) <= {"pass", "call H"}


@sound_levels
@pytest.mark.parametrize("points", [8, 9])
@pytest.mark.parametrize(("upcard", "passed"), [("9H", 0), ("9H", 1), ("9H", 3), ("9C", 4)])
def test_a_bot_calls_but_not_alone_when_two_points_win(level, points, upcard, passed):
    seat = passed % 4
    score = (5, points) if seat % 2 else (points, 5)

    def position(seed):
        match = dealt({seat: "JH JD AH AS KC"}, upcard=upcard, score=score, seed=seed)
        return passes(match, passed)

    assert choices(level, position) == {"call H"}


@sound_levels
@pytest.mark.parametrize("seat", [N, E, S, W])
@pytest.mark.parametrize("upcard", ["9C", "TD", "KS"])
def test_a_bot_goes_alone_with_the_top_three_trumps_and_an_ace(level, seat, upcard):
    def position(seed):
        return passes(dealt({seat: "JH JD AH AS QS"}, upcard=upcard, seed=seed), 4 + seat)

    assert choices(level, position) == {"call H alone"}


@sound_levels
def test_a_bot_with_both_bowers_orders_its_partner_up(level):
    def position(seed):
        return passes(dealt({E: "JS JC AH TD QD"}, upcard="9S", seed=seed), 1)

    assert choices(level, position) <= {"call S", "call S alone"}


@sound_levels
@pytest.mark.parametrize(
    ("east", "west", "tricks"),
    [
        ("9H TH 9S", "QH 9D TS", ["JH 9H QH", "JD TH 9D", "AH 9S TS"]),
        ("9H 9D 9S", "TD QD TS", ["JH 9H TD", "JD 9D QD", "AH 9S TS"]),
    ],
)
def test_a_loner_leads_the_top_trump_before_a_loser(level, east, west, tricks):
    def position(seed):
        hands = {N: "JH JD AH KH TC", E: east, W: west, S: "" if "QH" in west else "QH TH"}
        return after(called("H", hands, alone=True, upcard="KS", seed=seed), *tricks)

    assert choices(level, position) == {"play KH"}


@sound_levels
@pytest.mark.parametrize("maker", [N, E, S, W])
def test_the_dealer_buries_a_diamond_and_keeps_the_lone_ace(level, maker):
    def position(seed):
        return after(passes(dealt({W: "JS AS AH TD 9D"}, upcard="9S", seed=seed), maker), "call S")

    assert choices(level, position) <= {"discard 9D", "discard TD"}


@every_level
def test_a_stuck_dealer_with_a_hopeless_hand_names_a_suit(level):
    def position(seed):
        return passes(dealt({W: "9C TC 9D 9H 9S"}, upcard="AC", seed=seed), 7)

    assert choices(level, position) <= {"call D", "call H", "call S"}


def test_medium_wants_more_to_call_when_a_euchre_would_lose_the_match():
    def bid(score):
        match = passes(dealt({N: "JH QH KC 9C KD"}, upcard="9S", score=score), 4)
        return str(bots.choose("medium", match.view(N)))

    assert bid((0, 0)) == "call H"
    assert bid((0, 8)) == "pass"


@sound_levels
def test_between_equal_cards_a_bot_wins_with_the_lower(level):
    hands = {N: "9C", E: "TC", S: "QC", W: "AC KC 9D TD QD"}

    def position(seed):
        return after(called("H", hands, seed=seed), "9C TC QC")

    assert choices(level, position) == {"play KC"}
