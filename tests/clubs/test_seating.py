from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from euchre_site.clubs.seating import CannotSeat, PastRound, Seating, seat_round

MOVEMENTS = ["mix", "ladder", "pairs"]


def play(rosters, movement="mix", extras="rest", seed=1, **options):
    """A night with one round for each roster, and no tied scores."""
    rng, night = Random(seed), []
    for players in rosters:
        seating = seat_round(players, night, movement=movement, extras=extras, seed=seed, **options)
        placed = [p for table in seating.tables for p in table if p is not None]
        assert sorted([*placed, *seating.resting]) == sorted(players)
        assert all(len(table) == 4 and any(table) for table in seating.tables)
        night.append(PastRound(seating, [tuple(rng.sample(range(12), 2)) for _ in seating.tables]))
    return night


def steady(size, rounds):
    return [list(range(1, size + 1))] * rounds


def comings_and_goings(size, rounds, rng):
    here, rosters = set(range(1, size + 1)), []
    for _ in range(rounds):
        rosters.append(sorted(here))
        for player in rng.sample(range(1, size + 4), rng.randrange(3)):
            if len(here ^ {player}) >= 4:
                here ^= {player}
    return rosters


def tables(night):
    return [table for past in night for table in past.seating.tables]


def partners(night):
    return Counter(frozenset(t[side::2]) for t in tables(night) for side in (0, 1))


def opponents(night):
    return Counter(frozenset((t[seat], t[seat - 1])) for t in tables(night) for seat in range(4))


def rests(night):
    return Counter(player for past in night for player in past.seating.resting)


def table_of(past, player):
    return next((n for n, table in enumerate(past.seating.tables, 1) if player in table), None)


def can_all_have_new_partners(players, before):
    """By trying every way, which owes nothing to the matching under test."""

    @cache
    def can(left):
        return not left or any(
            frozenset((left[0], other)) not in before and can(left[1:n] + left[n + 1 :])
            for n, other in enumerate(left[1:], 1)
        )

    return can(tuple(players))


@pytest.mark.parametrize("size", range(4, 61))
def test_as_people_come_and_go_rests_are_even_and_no_partner_repeats_needlessly(size):
    rosters = comings_and_goings(size, 12 if size < 16 else 6, Random(size))
    night = play(rosters, seed=size)
    for n, (players, past) in enumerate(zip(rosters, night, strict=True)):
        resting, rested, before = past.seating.resting, rests(night[:n]), partners(night[:n])
        assert len(resting) == len(players) % 4
        just_rested = set(night[n - 1].seating.resting) if n else set()
        passed_over = set(players) - set(resting) - just_rested
        assert all(rested[out] <= rested[p] for out in resting for p in passed_over)
        counts = [rests(night[: n + 1])[p] for p in set(players).intersection(*rosters[:n])]
        assert max(counts, default=0) - min(counts, default=0) <= 1
        if partners([past]).keys() & before:
            # Nor would it have helped to rest others whose turn it was as much.
            for out in combinations(players, len(resting)):
                as_fair = sorted(rested[p] for p in out) == sorted(rested[p] for p in resting)
                if as_fair and just_rested & set(out) <= set(resting):
                    assert not can_all_have_new_partners(sorted(set(players) - set(out)), before)


@pytest.mark.parametrize("size", [4, 5, 8, 9, 12, 13, 16])
@pytest.mark.parametrize("pins", [{}, {3: 1}])
def test_on_a_steady_roster_each_partners_everyone_once_and_opposes_them_twice(size, pins):
    night = play(steady(size, size if size % 2 else size - 1), pins=pins, seed=size)
    everyone = [frozenset(pair) for pair in combinations(range(1, size + 1), 2)]
    assert partners(night) == dict.fromkeys(everyone, 1)
    assert opponents(night) == dict.fromkeys(everyone, 2)


def test_a_night_longer_than_the_chart_goes_round_it_again():
    assert set(partners(play(steady(8, 14))).values()) == {2}


@pytest.mark.parametrize(("size", "rounds"), [(16, 5), (24, 6), (40, 7)])
def test_in_a_room_with_space_nobody_has_an_opponent_twice(size, rounds):
    assert set(opponents(play(steady(size, rounds))).values()) == {1}


@pytest.mark.parametrize("movement", ["mix", "ladder"])
def test_a_latecomer_plays_at_once_and_does_not_rest_twice_running_to_catch_up(movement):
    night = play(steady(5, 3) + steady(6, 1), movement)
    assert table_of(night[3], 6)
    night = play(steady(6, 9) + steady(7, 6), movement)
    assert "rr" not in "".join("p" if table_of(past, 7) else "r" for past in night[9:])


def test_checking_out_and_in_again_does_not_wipe_a_rest():
    first = play(steady(9, 1))[0].seating.resting[0]
    others = [player for player in range(1, 10) if player != first]
    assert rests(play([*steady(9, 1), others, *steady(9, 8)])) == dict.fromkeys(range(1, 10), 1)


@pytest.mark.parametrize("movement", ["mix", "ladder"])
@pytest.mark.parametrize("size", [5, 6, 7, 10, 15])
def test_extras_take_turns_at_the_one_table_with_bots(movement, size):
    night = play(steady(size, 7), movement, "bots")
    assert not rests(night)
    assert all(past.seating.tables[-1].count(None) == -size % 4 for past in night)
    turns = Counter(player for table in tables(night) if None in table for player in table)
    counts = [turns[player] for player in range(1, size + 1)]
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("extras", ["rest", "bots"])
@pytest.mark.parametrize("size", [4, 6, 9, 12, 19])
def test_people_who_blocked_each_other_never_share_a_table(movement, extras, size):
    rng = Random(size)
    apart = {frozenset(rng.sample(range(1, size + 1), 2)) for _ in range(size // 2)}
    night = play(comings_and_goings(size, 6, rng), movement, extras, apart=apart, pairs={1: 2})
    assert not any(pair <= set(table) for table in tables(night) for pair in apart)


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_a_block_costs_nobody_a_game_when_there_is_another_table(movement):
    assert not rests(play(steady(8, 7), movement, apart={frozenset((1, 2))}))


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_at_the_only_table_two_who_must_be_apart_rest_in_turn(movement):
    assert rests(play(steady(4, 4), movement, apart={frozenset((1, 2))})) == {1: 2, 2: 2}


@pytest.mark.parametrize("movement", ["mix", "ladder"])
@pytest.mark.parametrize(
    "pins", [{1: 3}, {1: 1, 2: 2, 3: 3}, {1: 2, 5: 2, 9: 2}, dict.fromkeys([1, 2, 3, 4], 2)]
)
def test_a_pinned_player_stays_at_their_table_and_rests_like_anyone(movement, pins):
    night = play(steady(14, 7), movement, pins=pins)
    assert all(table_of(past, p) in (n, None) for past in night for p, n in pins.items())
    assert rests(night) == dict.fromkeys(range(1, 15), 1)


def test_a_pin_to_a_table_that_is_not_in_use_means_the_last():
    assert {table_of(past, 1) for past in play(steady(8, 4), pins={1: 5, 99: 1})} == {2}


def test_five_cannot_be_pinned_to_a_table():
    with pytest.raises(CannotSeat, match="5 players are pinned to table 2"):
        play(steady(8, 1), pins=dict.fromkeys(range(1, 6), 2))


@pytest.mark.parametrize("size", [4, 8, 12, 28])
def test_on_the_ladder_winners_move_up_losers_move_down_and_partners_split(size):
    night = play(steady(size, 8), "ladder")
    for last, past in pairwise(night):
        assert not partners([last]).keys() & partners([past])
        for n, (table, score) in enumerate(zip(last.seating.tables, last.scores, strict=True), 1):
            for seat, player in enumerate(table):
                won = score[seat % 2] == max(score)
                assert table_of(past, player) == (max(n - 1, 1) if won else min(n + 1, size // 4))


def test_on_the_ladder_someone_back_from_a_rest_takes_the_seat_of_one_who_goes_to_rest():
    last = PastRound(Seating(((1, 2, 3, 4), (5, 6, 7, 8)), (9,)), [(9, 2), (3, 8)])
    seating = seat_round(range(1, 10), [last], movement="ladder", extras="rest", seed=1)
    assert set(seating.tables[0]) == {1, 3, 6, 8}
    assert {*seating.tables[1], *seating.resting} == {2, 4, 5, 7, 9}
    assert 9 not in seating.resting


@pytest.mark.parametrize("score", [(5, 5), None])
def test_on_the_ladder_a_tie_sends_one_side_up(score):
    last = PastRound(Seating(((1, 2, 3, 4), (5, 6, 7, 8)), ()), [(9, 2), score])
    seating = seat_round(range(1, 9), [last], movement="ladder", extras="rest", seed=1)
    assert set(seating.tables[0]) in ({1, 3, 5, 7}, {1, 3, 6, 8})


@pytest.mark.parametrize("sides", range(2, 12))
def test_fixed_pairs_meet_every_other_pair_once(sides):
    rounds = sides if sides % 2 else sides - 1
    night = play(steady(2 * sides, rounds), "pairs", pairs={1: 4, 4: 1}, pins={1: 1})
    assert len(partners(night)) == sides
    assert frozenset((1, 4)) in partners(night)
    assert list(opponents(night).values()) == [1] * (2 * sides * (sides - 1))
    assert list(rests(night).values()) == [1] * (2 * sides * (sides % 2))
    assert {table_of(past, 1) for past in night} <= {1, None}


def test_two_whose_partners_left_play_together_until_they_are_back():
    night = play([*steady(10, 2), [1, 3, 5, 6, 7, 8, 9, 10], *steady(10, 3)], "pairs")
    assert frozenset((1, 3)) in partners(night[2:3])
    assert partners(night[3:]).keys() == partners(night[:2]).keys()


def test_someone_with_no_partner_stands_in_for_others_but_never_splits_a_chosen_pair():
    night = play(steady(9, 7), "pairs", pairs={1: 2})
    assert rests(night) == dict.fromkeys(range(3, 10), 1)
    assert partners(night)[frozenset((1, 2))] == 7


def test_with_bots_an_odd_pair_plays_them_in_turn():
    night = play(steady(10, 5), "pairs", "bots")
    met = Counter(player for table in tables(night) if None in table for player in table if player)
    assert met == dict.fromkeys(range(1, 11), 1)


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_the_same_seed_seats_the_same_night_in_whatever_order_people_checked_in(movement):
    rosters = comings_and_goings(18, 4, Random(2))
    assert play(rosters, movement) == play([roster[::-1] for roster in rosters], movement)


def test_another_seed_seats_another_night():
    assert play(steady(12, 1), seed=1)[0].seating != play(steady(12, 1), seed=2)[0].seating


@pytest.mark.parametrize("extras", ["rest", "bots"])
def test_three_players_cannot_begin_a_night(extras):
    with pytest.raises(CannotSeat, match="at least four players, and only 3 are checked in"):
        play(steady(3, 1), extras=extras)


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("left", [1, 2, 3])
def test_with_bots_a_night_goes_on_when_fewer_than_four_are_left(movement, left):
    night = play(steady(4, 1) + steady(left, 2), movement, "bots")
    assert [table.count(None) for table in tables(night)] == [0, 4 - left, 4 - left]
