import csv
import io
from datetime import UTC, date, datetime, timedelta

import pytest

from euchre_site.clubs.models import Member, Place, Round, RoundTable, Season
from euchre_site.clubs.nights import selectors as nights
from euchre_site.clubs.seasons import selectors, services
from tests.clubs.making import make_club, make_night
from tests.tables.party import browser, guest

pytestmark = pytest.mark.django_db
WINTER = {"name": "Winter", "first_day": "2020-01-01", "last_day": "2020-01-31", "method": "total"}


def played_night(club, members, scores, when=datetime(2020, 1, 10, 1, tzinfo=UTC), **fields):
    """One table, and a round for each score. Everyone moves a seat along, and a fifth rests."""
    night = make_night(club, members, **{"status": "finished", "starts_at": when} | fields)
    for n, score in enumerate(scores):
        round = Round.objects.create(night=night, number=n + 1)
        table = RoundTable.objects.create(round=round, number=1, score=score)
        for seat, member in enumerate(members[n:] + members[:n]):
            place = {"table": table, "seat": seat} if seat < 4 else {}
            if place and score:
                place |= {"points": score[seat % 2], "won": score[seat % 2] > score[1 - seat % 2]}
            Place.objects.create(round=round, member=member, **place)
    return night


def sheet(member, path):
    answer = browser(member.player_id).get(path)
    assert answer["Content-Disposition"].startswith("attachment")
    raw = answer.getvalue()
    assert raw.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(raw.decode("utf-8-sig"))))


def post(member, path, fields=None):
    return browser(member.player_id).post(f"/clubs/{member.club_id}/seasons/{path}", fields)


def test_a_club_with_no_season_has_a_table_of_its_finished_nights_of_both_kinds():
    club, members = make_club()
    played_night(club, members, [[7, 5]])
    played_night(club, members, [[2, 9]], mode="online")
    played_night(club, members, [[16, 0]], status="playing")
    played_night(club, members, [[16, 0]], status="canceled")
    played_night(*make_club(), [[16, 0]])
    rows = selectors.table(selectors.current(club)).rows
    assert [(row.rank, row.points, row.nights) for _, row in rows] == [
        *[(1, 14, 2)] * 2,
        *[(3, 9, 2)] * 2,
    ]
    client = browser(members[1].player_id)
    assert f"/clubs/{club.pk}/seasons/all/" in client.get(club.get_absolute_url()).text
    page = client.get(f"/clubs/{club.pk}/seasons/all/").text
    assert "<b>14</b>" in page and page.count("will count when it is finished") == 1


def test_a_season_counts_a_night_as_the_night_itself_does():
    club, members = make_club(5)
    night = played_night(club, members, [[7, 5], [4, 9], [6, 6], None])
    in_season = selectors.table(selectors.all_nights(club)).rows
    assert [(member, row.rank, row.points) for member, row in in_season] == [
        (member, row.rank, row.points) for member, row in nights.standings(night)
    ]


def test_a_seasons_days_are_those_of_the_clubs_zone():
    club, members = make_club(zone="America/Chicago")
    post(members[0], "new/", WINTER)
    evenings = [datetime(2020, *day, 1, tzinfo=UTC) for day in [(1, 1), (1, 2), (2, 1), (2, 2)]]
    made = [played_night(club, members, [[7, 5]], when) for when in evenings]
    assert selectors.table(club.seasons.get()).nights == made[1:3]


def test_the_clubs_page_shows_the_season_that_is_running_or_else_the_last():
    club, _ = make_club()

    def season(first, last):
        day = selectors.today(club)
        days = {"first_day": day + timedelta(first), "last_day": day + timedelta(last)}
        return club.seasons.create(name=f"{first}", **days)

    season(5, 50)
    assert selectors.current(club).name == "All nights"
    assert season(-20, -10) == selectors.current(club)
    assert season(-90, 0) == selectors.current(club)


def test_an_organizer_makes_changes_and_deletes_a_season_and_may_tap_twice():
    club, members = make_club()
    played_night(club, members, [[7, 5]])
    first, second = (post(members[0], "new/", WINTER) for _ in range(2))
    season = Season.objects.get()
    assert first.url == second.url == season.get_absolute_url()
    client = browser(members[0].player_id)
    assert 'value="2020-01-31"' in client.get(f"{first.url}change/").text
    post(members[0], f"{season.pk}/change/", WINTER | {"method": "places", "nights": "x"})
    assert [row[3] for row in sheet(members[1], f"{first.url}table.csv")[1:]] == [*"5533"]
    assert [post(members[0], f"{season.pk}/delete/").status_code for _ in range(2)] == [302, 302]
    assert (club.seasons.count(), club.nights.count()) == (0, 1)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"name": "a\0b"}, "Null characters"),
        ({"name": "spring"}, "already has a season of that name"),
        ({"first_day": "2020-02-30"}, "Enter a valid date"),
        ({"first_day": "2020-02-01"}, "be before the first"),
        ({"method": "luck"}, "Select a valid choice"),
        ({"method": "best"}, "best nights count. From 1 to 365"),
        ({"method": "average", "nights": "99999"}, "how many nights a player needs"),
    ],
)
def test_a_season_that_cannot_be_is_refused_with_the_reason_and_nothing_is_lost(fields, words):
    club, members = make_club(1)
    club.seasons.create(name="Spring", first_day=date(2020, 3, 1))
    answer = post(members[0], "new/", WINTER | fields)
    assert (answer.status_code, club.seasons.count()) == (400, 1)
    assert words in answer.text and 'value="2020-01-31"' in answer.text


def test_the_first_and_last_days_that_there_are_make_a_season():
    club, members = make_club()
    played_night(club, members, [[7, 5]])
    made = post(members[0], "new/", WINTER | {"first_day": "0001-01-01", "last_day": "9999-12-31"})
    assert "<b>7</b>" in browser(members[0].player_id).get(made.url).text


def test_a_club_has_only_so_many_seasons(monkeypatch):
    monkeypatch.setattr(services, "MAX_SEASONS", 1)
    _, members = make_club(1)
    post(members[0], "new/", WINTER)
    assert "Delete one first" in post(members[0], "new/", WINTER | {"name": "Spring"}).text


def test_only_members_see_a_season_and_only_its_organizers_change_it():
    club, members = make_club()
    night = played_night(club, members, [[7, 5]])
    season = post(members[0], "new/", WINTER).url
    base = f"/clubs/{club.pk}/"
    reads = [f"{base}seasons/", f"{base}seasons/all/", f"{base}seasons/all/table.csv", season]
    reads += [f"{season}table.csv", f"{base}members.csv"]
    reads += [f"/nights/{night.pk}/standings.csv", f"/nights/{night.pk}/rounds.csv"]
    writes = [f"{base}seasons/new/", f"{season}change/", f"{season}delete/"]
    Member.objects.filter(pk=members[3].pk).update(status="removed")
    outsiders = dict.fromkeys([None, guest(), members[3].player_id], (404, 404))
    for player, (read, write) in (outsiders | {members[1].player_id: (200, 403)}).items():
        client = browser(player)
        assert {client.get(path).status_code for path in reads} == {read}
        assert {client.post(path, WINTER).status_code for path in writes} == {write}
    other, season_id = make_club(1)[1][0], club.seasons.get().pk
    assert post(other, f"{season_id}/change/", WINTER).status_code == 404
    post(other, f"{season_id}/delete/")
    assert club.seasons.count() == 1


def test_a_night_downloads_as_its_standings_and_as_every_seat_and_score():
    club, members = make_club(5)
    night = played_night(club, members, [[7, 5], [4, 4], None])
    ids = [str(member.player_id) for member in members]
    table = sheet(members[1], f"/nights/{night.pk}/standings.csv")
    assert table[0][-4:] == ["rests", "round_1", "round_2", "round_3"]
    assert table[1] == ["1", "Player 1", ids[0], "14", "1", "0", "7", "1", "7", "7", ""]
    rounds = sheet(members[1], f"/nights/{night.pk}/rounds.csv")
    assert rounds[2] == ["1", "1", "2", "Player 2", ids[1], "lost", "5", "", "5", "7"]
    assert rounds[5] == ["1", "", "", "Player 5", ids[4], "rested", "4", "", "", ""]
    assert [rounds[n][5] for n in (1, 6, 11)] == ["won", "tied", "no score"]


def test_a_name_stays_text_in_every_file_and_page():
    club, members = make_club(name='Café "=1"')
    night = played_night(club, members, [[7, 5]])
    members[0].player.name = '=1+1,"é<b>'
    members[0].player.save()
    base = f"/clubs/{club.pk}/"
    files = [f"{base}members.csv", f"{base}seasons/all/table.csv"]
    for path in [*files, f"/nights/{night.pk}/standings.csv", f"/nights/{night.pk}/rounds.csv"]:
        assert "'=1+1,\"é<b>" in sheet(members[1], path)[1]
    page = browser(members[1].player_id).get(f"{base}seasons/all/").text
    assert "é&lt;b&gt;" in page and "é<b>" not in page


def test_a_deleted_account_leaves_the_standings_whole_with_its_name_removed():
    club, members = make_club()
    night = played_night(club, members, [[7, 5], [3, 8]])
    files = [f"/clubs/{club.pk}/seasons/all/table.csv", f"/nights/{night.pk}/standings.csv"]
    files.append(f"/nights/{night.pk}/rounds.csv")
    before = [str(sheet(members[0], path)) for path in files]
    browser(members[2].player_id).post("/account/delete/")
    after = [str(sheet(members[0], path)) for path in files]
    assert after == [each.replace("Player 3", "Former player") for each in before] != before
    page = browser(members[0].player_id).get(f"/clubs/{club.pk}/seasons/all/").text
    assert "Former player" in page and "Player 3" not in page
    assert len(sheet(members[0], f"/clubs/{club.pk}/members.csv")) == 1 + 3
