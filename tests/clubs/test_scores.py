import pytest

from euchre import Rules
from euchre_site.clubs.models import Correction, Night, Place, Round, RoundTable
from euchre_site.clubs.nights import possible_scores, scores
from tables.infra.refusals import Refusal
from tests.clubs.making import make_club, make_night

pytestmark = pytest.mark.django_db


class Hall:
    """An organizer who does not play, and one table in its first round."""

    def __init__(self, **fields):
        club, (self.organizer, *self.seats, self.onlooker) = make_club(6)
        self.night = make_night(club, self.seats, **{"status": "playing"} | fields)
        self.round = Round.objects.create(night=self.night, number=1)
        self.row = RoundTable.objects.create(round=self.round, number=1)
        for seat, member in enumerate(self.seats):
            Place.objects.create(round=self.round, table=self.row, seat=seat, member=member)

    def do(self, action, who, *entry, **options):
        member = self.seats[who] if isinstance(who, int) else who
        return action(member, self.night, 1, 1, *entry, **options)

    def refused(self, *args, **options):
        with pytest.raises(Refusal) as refusal:
            self.do(*args, **options)
        return refusal.value

    def column(self, name):
        return list(self.row.places.order_by("seat").values_list(name, flat=True))


@pytest.fixture
def hall():
    return Hall()


def test_a_players_score_counts_once_an_opponent_confirms_it(hall):
    hall.do(scores.enter, 0, [7, 5], [0, 0, 1, 0])
    assert hall.refused(scores.confirm, 2, [7, 5]).code == "forbidden"
    hall.do(scores.enter, 2, [7, 5], [0, 0, 1, 0])
    assert hall.column("points") == [None] * 4
    hall.do(scores.confirm, 1, [7, 5], [0, 0, 1, 0])
    assert hall.column("points") == [7, 5, 7, 5]
    assert hall.column("won") == [True, False, True, False]
    assert hall.column("loners") == [0, 0, 1, 0]
    assert Round.objects.get().finished_at


def test_an_opponent_who_enters_the_same_score_confirms_it_and_its_loners(hall):
    hall.do(scores.enter, 0, [7, 5], [1, 0, 0, 0])
    table = hall.do(scores.enter, 3, [7, 5])
    assert (table.score, table.loners) == ([7, 5], [1, 0, 0, 0])


def test_an_opponent_confirms_what_they_saw_and_not_a_later_change(hall):
    hall.do(scores.enter, 0, [7, 5])
    hall.do(scores.enter, 0, [9, 5])
    assert "9 to 5" in hall.refused(scores.confirm, 1, [7, 5]).message
    assert hall.refused(scores.dispute, 1, [7, 5]).code == "stale"
    assert hall.column("points") == [None] * 4


def test_a_disputed_score_is_entered_again_but_not_by_a_late_resend(hall):
    hall.do(scores.enter, 0, [7, 5], seen=0)
    table = hall.do(scores.dispute, 1, [7, 5], seen=1)
    assert table.disputed
    assert hall.refused(scores.enter, 0, [7, 5], seen=0).code == "stale"
    assert not hall.do(scores.enter, 0, [7, 5], seen=table.revision).disputed
    assert hall.refused(scores.dispute, 1, [7, 5], seen=1).code == "stale"
    hall.do(scores.enter, 1, [7, 6])
    assert hall.refused(scores.confirm, 3, [7, 6]).code == "forbidden"
    assert hall.do(scores.confirm, 2, [7, 6]).score == [7, 6]


def test_an_organizers_entry_stands_at_once_and_a_change_is_listed(hall):
    hall.do(scores.enter, 0, [9, 1])
    hall.do(scores.enter, hall.organizer, [7, 5], seen=0)
    assert hall.do(scores.enter, hall.organizer, [7, 5], seen=0).revision == 2
    assert not Correction.objects.exists()
    hall.do(scores.enter, hall.organizer, [6, 6], [0, 1, 0, 0])
    assert hall.column("points") == [6] * 4
    assert hall.column("won") == [False] * 4
    listed = Correction.objects.get()
    assert (listed.old_score, listed.new_score, listed.by) == ([7, 5], [6, 6], hall.organizer)


def test_no_late_resend_undoes_a_correction(hall):
    hall.do(scores.enter, hall.organizer, [7, 5], seen=0)
    hall.do(scores.enter, hall.organizer, [5, 7], seen=1)
    for who in (hall.organizer, 0):
        assert "5 to 7" in hall.refused(scores.enter, who, [7, 5], seen=0).message
    assert hall.refused(scores.confirm, 1, [7, 5]).code == "stale"
    assert hall.column("points") == [5, 7, 5, 7]


def test_a_score_can_be_corrected_after_the_night_is_over():
    hall = Hall(round_count=1)
    hall.do(scores.enter, hall.organizer, [7, 5])
    assert Night.objects.get().status == "finished"
    assert hall.do(scores.enter, hall.organizer, [5, 7]).score == [5, 7]
    assert Night.objects.get().status == "finished"


def test_only_the_table_and_its_clubs_organizers_enter_a_score(hall):
    _, (other_organizer,) = make_club(1)
    for who in (hall.onlooker, other_organizer, None):
        assert hall.refused(scores.enter, who, [7, 5]).code == "forbidden"


def test_an_online_correction_gives_a_no_show_nothing_and_a_latecomer_no_missed_hands():
    hall = Hall(mode="online")
    RoundTable.objects.update(score=[7, 5])
    for seat, points in enumerate([7, None, 3, 5]):
        Place.objects.filter(seat=seat).update(points=points)
    assert hall.refused(scores.enter, 0, [8, 5]).code == "forbidden"
    hall.do(scores.enter, hall.organizer, [8, 4])
    assert hall.column("points") == [8, None, 4, 4]


@pytest.mark.parametrize(
    ("rules", "score", "loners", "cause"),
    [
        ({"hands": 8}, [75, 5], None, "a round has 8"),
        ({"hands": 8}, [-1, 5], None, "whole numbers"),
        ({"hands": 8}, [7], None, "two whole numbers"),
        ({"hands": 8}, [7, 3], [0, 1, 0, 0], "at least 4 points, not 3"),
        ({"hands": 8}, [12, 6], [0, 0, 0, 0], "more loners"),
        ({}, [10, 10], None, "reaches 10"),
        ({}, [14, 2], None, "reaches 10"),
    ],
)
def test_an_impossible_score_is_refused_with_its_cause(rules, score, loners, cause):
    hall = Hall(rules=rules)
    assert cause in hall.refused(scores.enter, hall.organizer, score, loners).message


def every_ending(rules, most):
    """The score and each side's loners after any hand of any round."""
    gains = [(1, 0), (2, 0), (4, 1)] + [(4, 0)] * rules.defend_alone
    seen = fresh = {(0, 0, 0, 0)}
    for _ in range(rules.hands or 2 * most):
        going = [
            (a, b, x, y)
            for a, b, x, y in fresh
            if rules.hands or max(a, b) < rules.target or (rules.win_by_two and abs(a - b) < 2)
        ]
        fresh = {(a + p, b, x + n, y) for a, b, x, y in going for p, n in gains}
        fresh |= {(a, b + p, x, y + n) for a, b, x, y in going for p, n in gains}
        fresh = {each for each in fresh - seen if max(each) <= most}
        seen = seen | fresh
    return seen


@pytest.mark.parametrize("defend_alone", [False, True])
@pytest.mark.parametrize(
    "length", [{"hands": 4}, {"target": 10}, {"target": 5, "win_by_two": True}]
)
def test_exactly_the_scores_that_play_can_give_are_taken(length, defend_alone):
    rules = Rules(**length, defend_alone=defend_alone)
    endings = every_ending(rules, 17)
    totals = [(a, b) for a in range(18) for b in range(18)]
    taken = {score for score in totals if not possible_scores.why_not(rules, score, None)}
    assert taken == {ending[:2] for ending in endings}
    with_loners = {
        (*score, x, y)
        for score in totals
        for x in range(5)
        for y in range(5)
        if not possible_scores.why_not(rules, score, [x, 0, 0, y])
    }
    assert with_loners >= endings
    assert rules.win_by_two or with_loners == endings
