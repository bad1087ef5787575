import pytest

from euchre_site.clubs import standings
from euchre_site.clubs.evening import prizes
from euchre_site.clubs.evening.prizes import Prize
from euchre_site.clubs.standings import Part


def played(player, round, points, won=False, loners=0):
    return Part(player, round, False, points, won, loners)


def rest(player, round):
    return Part(player, round, True, None, False, 0)


def night_of(points):
    return standings.night(played(player, 1, each) for player, each in points.items())


def ranked(rows):
    return [(row.rank, row.player, row.points) for row in rows]


def test_a_rest_scores_the_players_own_average_and_nothing_until_there_is_one():
    assert ranked(standings.night([rest(1, 1)])) == [(1, 1, 0)]
    (row,) = standings.night([rest(1, 1), played(1, 2, 7), played(1, 3, 10)])
    assert (row.points, row.by_round, row.best_round) == (25.5, {1: 8.5, 2: 7, 3: 10}, 10)


def test_a_missed_round_scores_nothing_and_does_not_lower_the_average():
    rows = standings.night([played(1, 1, 6), played(1, 2, None), rest(1, 3), played(2, 1, None)])
    assert ranked(rows) == [(1, 1, 12), (2, 2, 0)]
    assert rows[0].by_round == {1: 6, 3: 6}


def test_a_round_played_for_no_points_does_lower_the_average():
    assert standings.night([played(1, 1, 6), played(1, 2, 0), rest(1, 3)])[0].points == 9


def test_thirds_are_added_before_they_are_rounded():
    parts = [played(1, 1, 4), played(1, 2, 3), played(1, 3, 3), *(rest(1, n) for n in (4, 5, 6))]
    (row,) = standings.night(parts)
    assert (str(row.points), row.by_round[4]) == ("20", 3.33)


def test_ties_go_to_rounds_won_then_loners_and_are_then_shared():
    parts = [
        played(1, 1, 8),
        played(2, 1, 8, loners=2),
        played(3, 1, 8, won=True),
        played(4, 1, 8),
        played(5, 1, 9),
        played(6, 1, 7, won=True, loners=1),
    ]
    ranks = [(row.rank, row.player) for row in standings.night(parts)]
    assert ranks == [(1, 5), (2, 3), (3, 2), (4, 1), (4, 4), (6, 6)]


def test_side_prizes_are_shared_and_nobody_wins_one_with_nothing():
    rows = standings.night(
        [played(1, 1, 13, loners=1), played(2, 1, 13), played(3, 1, 8, loners=2)]
    )

    def won(rows):
        return prizes.of([(row.player, row) for row in rows])

    assert won(rows) == {
        "winner": Prize([1], 13),
        "loners": Prize([3], 2),
        "best_round": Prize([1, 2], 13),
    }
    assert won(night_of({1: 5}))["loners"] is None
    assert not any(won([]).values())


@pytest.mark.parametrize(
    ("method", "count", "table"),
    [
        ("total", None, [(1, 1, 100), (2, 2, 85), (3, 3, 60)]),
        ("average", 2, [(1, 2, 42.5), (2, 1, 33.33), (None, 3, 60)]),
        ("best", 2, [(1, 1, 90), (2, 2, 85), (3, 3, 60)]),
        ("best", 1, [(1, 3, 60), (2, 1, 50), (3, 2, 45)]),
        ("places", None, [(1, 1, 13), (2, 2, 9), (3, 3, 5)]),
    ],
)
def test_a_season_adds_up_its_nights_in_four_ways(method, count, table):
    nights = [night_of({1: 50, 2: 40}), night_of({1: 10, 2: 45}), night_of({1: 40, 3: 60})]
    assert ranked(standings.season(nights, method, count)) == table


def test_players_who_share_a_place_each_get_its_points():
    rows = standings.season([night_of(dict(enumerate([9, 8, 8, 7, 6, 6, 5])))], "places")
    assert [row.points for row in rows] == [5, 4, 4, 2, 1, 1, 0]


def test_a_night_at_which_someone_never_played_is_not_one_of_theirs():
    nights = [night_of({1: 40}), standings.night([played(1, 1, None), rest(2, 1)])]
    (row,) = standings.season(nights, "average", 1)
    assert (row.points, row.nights) == (40, 1)


def test_the_nights_that_are_not_among_the_best_are_marked():
    (row,) = standings.season([night_of({1: n}) for n in (30, 10, 20)], "best", 2)
    assert (row.dropped, row.by_night) == ({1}, {0: 30, 1: 10, 2: 20})
