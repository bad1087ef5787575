"""The score sheet, the television page and the printed cards, and who may see them."""

import re

import pytest

from euchre_site.clubs.hall.television import in_ranges
from euchre_site.clubs.models import Correction
from tests.clubs.running import Running, no_worker  # noqa: F401
from tests.tables.party import browser, guest

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_worker")]


class Hall(Running):
    """The organizer has not checked in, and so sits at no table."""

    def __init__(self, players=9, **fields):
        super().__init__(players + 1, **{"mode": "cards", "rules": {"hands": 8}} | fields)
        self.night.attendances.filter(member=self.organizer).delete()

    def get(self, path, who=None):
        return browser((who or self.organizer).player_id).get(f"/nights/{self.night.pk}/{path}")

    def post(self, who, action, score, **more):
        body = {"action": action, "score": score, "seen": self.table().revision} | more
        path = f"/nights/{self.night.pk}/scores/1/1/"
        return browser(who.player_id).post(path, body, content_type="application/json")

    def put(self, who, body):
        path = f"/api/v1/nights/{self.night.pk}/rounds/1/tables/1/"
        return browser(who.player_id).put(path, body, content_type="application/json")


@pytest.fixture
def hall():
    hall = Hall()
    hall.start()
    return hall


def text(response):
    assert response.status_code == 200
    return " ".join(re.sub(r"<[^>]+>", "", response.text).split())


def test_a_stranger_sees_no_page_of_the_hall_and_a_member_no_score_sheet(hall):
    shared = ["television/", "television/screen/", "print/", "scores/1/1/"]
    stranger = browser(guest("Stranger"))
    for path in [*shared, "scores/", "scores/1/"]:
        assert stranger.get(f"/nights/{hall.night.pk}/{path}").status_code == 404, path
        assert hall.get(path, hall.members[1]).status_code == (200 if path in shared else 403), path
        assert hall.get(path).status_code == 200, path


@pytest.mark.parametrize(
    ("path", "status"),
    [("scores/?round=2", 404), ("scores/1/3/", 404), ("print/?what=x", 400), ("scores/2/", 404)],
)
def test_a_round_or_table_that_is_not_there_is_refused(hall, path, status):
    assert hall.get(path).status_code == status


def test_a_table_enters_disputes_and_confirms_its_score(hall):
    seats = hall.at()
    sent = hall.post(seats[0], "enter", [7, 5]).json()
    assert (sent["score"], sent["proposed"]["side"]) == (None, 0)
    assert hall.post(seats[2], "confirm", [7, 5]).status_code == 403
    assert hall.post(hall.at(2)[1], "confirm", [7, 5]).status_code == 403
    assert hall.post(seats[1], "dispute", [7, 5]).json()["proposed"]["disputed"]
    hall.post(seats[1], "enter", [5, 7])
    assert hall.post(seats[0], "enter", [7, 5], seen=0).status_code == 409
    assert hall.post(seats[0], "confirm", [5, 7]).json()["score"] == [5, 7]


def test_an_organizers_put_stands_at_once_and_replaces_any_earlier_entry(hall):
    seats = hall.at()
    assert hall.put(seats[0], {"score": [3, 9]}).json()["score"] is None
    stood = hall.put(hall.organizer, {"score": [7, 5]}).json()
    assert (stood["score"], stood["loners"]) == ([7, 5], None)
    for _ in range(2):
        assert (
            hall.put(hall.organizer, {"score": [5, 9], "loners": [0, 0, 0, 1]}).status_code == 200
        )
    assert [hall.points()[seats[seat]] for seat in range(4)] == [5, 9, 5, 9]
    assert Correction.objects.count() == 1
    assert hall.put(seats[0], {"score": [7, 5]}).status_code == 409
    listed = " ".join(hall.get("scores/1/").json()["corrections"].split())
    assert "7 to 5 became 5 to 9" in listed
    assert f"<bdi>{seats[3].player.name}</bdi>: 0 became 1" in listed


@pytest.mark.parametrize(
    "score", [[7], [7, 5, 1], [-1, 5], [7.5, 5], [True, 5], [33, 0], [10**30, 0], "75", None]
)
def test_a_score_that_is_not_one_changes_nothing(hall, score):
    hall.enter((7, 5))
    refused = [
        hall.put(hall.organizer, {"score": score}),
        hall.post(hall.organizer, "enter", score),
    ]
    assert [(each.status_code, bool(each.json()["message"])) for each in refused] == [
        (400, True)
    ] * 2
    assert hall.table().score == [7, 5]


def test_the_television_follows_a_night_from_check_in_to_its_winners():
    hall = Hall(4, round_count=2)
    assert "4 checked in" in text(hall.get("television/screen/"))
    hall.start()
    assert "No score yet from table 1" in text(hall.get("television/screen/"))
    hall.enter((7, 5))
    assert re.search(
        "Round 1 results.*7 to 5.*Round 2 is next", text(hall.get("television/screen/"))
    )
    hall.start()
    hall.enter((9, 2))
    winner = max(hall.points(), key=hall.points().get)
    assert f"The winner {winner.player.name} 16 points" in text(hall.get("television/screen/"))


def test_a_crowd_is_split_into_pages_that_name_everyone_once(django_assert_max_num_queries):
    hall = Hall(45)
    hall.start()
    with django_assert_max_num_queries(40):
        pages = re.findall(r'class="tv-names.*?</ul>', hall.get("television/").text, re.DOTALL)
    names = [re.findall("<bdi>(.*?)</bdi>", page) for page in pages]
    assert [len(page) for page in names] == [23, 22]
    assert names[0] + names[1] == sorted(each.player.name for each in hall.members[1:])
    assert in_ranges([1, 2, 5, 6, 7, 8, 11]) == "1, 2, 5–8, 11"


def test_score_cards_can_be_printed_before_the_night_and_fill_in_as_it_goes():
    hall = Hall(4)
    assert "Nobody has a seat" in text(hall.get("print/?what=tables"))
    assert hall.get("print/").text.count('class="paper-card"') == 8
    hall.start()
    hall.enter((7, 5))
    south, north = (hall.at()[seat].player.name for seat in (0, 2))
    assert f"1 1 S {north} 7" in text(hall.get("print/?what=players"))
    assert f"S: {south} N: {north}" in text(hall.get("print/?what=tables"))
    assert f"{south} Table 1, South" in text(hall.get("print/"))


@pytest.mark.parametrize("path", ["television/", "scores/", "print/", "print/?what=players"])
def test_two_people_of_one_name_are_told_apart(hall, path):
    twins = [hall.at(number)[0].player for number in (1, 2)]
    for player in twins:
        player.name = "Mary"
        player.save()
    shown = text(hall.get(path))
    assert all(f"Mary (#{player.pk})" in shown for player in twins)
