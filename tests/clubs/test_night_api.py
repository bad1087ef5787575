"""The routes under `nights/`, for each kind of caller."""

import pytest

from euchre_site.clubs.models import Night
from tests.clubs.making import make_club
from tests.clubs.running import Running, no_worker, play_hands  # noqa: F401
from tests.tables.party import browser, guest

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_worker")]


def caller(player_id):
    client = browser(player_id)
    return lambda method, path, body=None: getattr(client, method)(
        f"/api/v1/{path}", body, content_type="application/json"
    )


def test_a_night_with_real_cards_from_its_making_to_its_standings():
    club, members = make_club(5)
    ask, ids = caller(members[0].player_id), [each.player_id for each in members]
    made = ask("post", f"clubs/{club.pk}/nights/", {"mode": "cards", "rounds": 2})
    night = f"nights/{made.json()['id']}/"
    assert made.status_code == 201 and made.json()["url"] == f"http://testserver/{night}"
    few = ask("post", f"{night}rounds/", {"number": 1})
    assert few.status_code == 400 and "four players" in few.json()["message"]
    assert {ask("put", f"{night}players/{each}/").status_code for each in ids * 2} == {204}

    first, again, early = (ask("post", f"{night}rounds/", {"number": n}) for n in (1, 1, 2))
    assert [each.status_code for each in (first, again, early)] == [201, 200, 409]
    [table], resting = first.json()["tables"], first.json()["resting"]
    assert first.json() == again.json() and (table["number"], table["code"]) == (1, None)
    assert sorted(table["seats"] + resting) == ids

    score = f"{night}rounds/1/tables/1/"
    assert ask("put", score, {"score": [70, 5]}).status_code == 400
    assert ask("put", f"{night}rounds/1/tables/2/", {"score": [7, 5]}).status_code == 404
    assert ask("put", score, {"score": [5, 7]}).json()["loners"] is None
    assert ask("put", score, {"score": [9, 5], "loners": [0, 0, 1, 0]}).json()["score"] == [9, 5]
    page, seats = ask("get", f"{night}standings/").json(), table["seats"]
    rows = [
        (row["rank"], row["player"]["id"], row["points"], row["rounds_won"], row["loners"])
        for row in page["results"]
    ]
    assert rows[:2] == [(1, seats[2], 9, 1, 1), (2, seats[0], 9, 1, 0)]
    assert set(rows[2:]) == {(3, seats[1], 5, 0, 0), (3, seats[3], 5, 0, 0), (5, *resting, 0, 0, 0)}

    assert ask("delete", f"{night}players/{ids[4]}/").status_code == 204
    shown = ask("get", night).json()
    assert (shown["status"], shown["rules"], page["next"]) == ("playing", {"hands": 8}, None)
    assert [each["id"] for each in shown["players"] if each["checked_in"]] == ids[:4]
    assert [each["finished"] for each in shown["rounds"]] == [True]


def test_an_online_result_is_there_as_soon_as_the_match_ends(clock):
    run = Running(round_count=1)
    run.start()
    party = run.sit(clock)
    game = play_hands(party)
    shown = caller(run.members[1].player_id)("get", f"nights/{run.night.pk}/").json()
    [table] = shown["rounds"][0]["tables"]
    assert (shown["status"], table["code"], table["score"]) == (
        "finished",
        party.code,
        [*game.score],
    )
    assert table["match"] == str(party.table.match.id)


@pytest.mark.parametrize(
    ("who", "is_open", "expected"),
    [
        ("nobody", False, [404, 404, 401, 401, 401, 401, 401]),
        ("stranger", False, [404] * 7),
        ("another club's organizer", False, [404] * 7),
        ("member", False, [200, 200, 403, 403, 403, 403, 403]),
        ("nobody", True, [200, 200, 401, 401, 401, 401, 401]),
        ("another club's organizer", True, [200, 200, 403, 403, 403, 403, 404]),
    ],
)
def test_only_an_organizer_does_an_organizers_job(who, is_open, expected):
    run = Running(5, 1, mode="cards", open_to_all=is_open)
    run.start()
    callers = {"stranger": guest(), "member": run.members[4].player_id, "nobody": None}
    ask = caller(callers.get(who, make_club(1)[1][0].player_id))
    night, other = f"nights/{run.night.pk}/", run.members[1].player_id
    answers = [
        ask("get", night),
        ask("get", f"{night}standings/"),
        ask("put", f"{night}players/{other}/"),
        ask("delete", f"{night}players/{other}/"),
        ask("post", f"{night}rounds/", {"number": 1}),
        ask("put", f"{night}rounds/1/tables/1/", {"score": [2, 1]}),
        ask("post", f"clubs/{run.club.pk}/nights/", {"mode": "cards", "rounds": 1}),
    ]
    assert [each.status_code for each in answers] == expected
    assert len(run.checked_in()) == 4 and run.table().score is None


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("mode", "telephone"),
        ("rounds", 0),
        ("rounds", 31),
        ("rules", []),
        ("movement", "waltz"),
        ("starts_at", "Thursday"),
        ("starts_at", "0001-01-01T00:00:00+14:00"),
    ],
)
def test_a_bad_field_is_named(field, value):
    club, [organizer] = make_club(1)
    body = {"mode": "online", "rounds": 7, field: value}
    answer = caller(organizer.player_id)("post", f"clubs/{club.pk}/nights/", body)
    assert answer.status_code == 400 and field in answer.json()["message"]


def test_a_time_with_no_offset_is_in_the_clubs_zone():
    club, [organizer] = make_club(1, zone="America/Detroit")
    body = {"mode": "online", "rounds": 7, "starts_at": "2030-07-04T19:00"}
    caller(organizer.player_id)("post", f"clubs/{club.pk}/nights/", body)
    assert Night.objects.get().starts_at.isoformat() == "2030-07-04T23:00:00+00:00"


def test_nights_are_limited_by_the_day_and_forty_phones_at_one_address_are_not(settings):
    settings.RATE_LIMITS = True
    run = Running(40, 40, mode="cards")
    for member in run.members:
        path = f"nights/{run.night.pk}/players/{member.player_id}/"
        assert caller(member.player_id)("put", path).status_code == 204
    ask, body = caller(run.organizer.player_id), {"mode": "cards", "rounds": 1}
    answers = [ask("post", f"clubs/{run.club.pk}/nights/", body) for _ in range(101)]
    assert [each.status_code for each in answers] == [201] * 100 + [429]
    assert "100 nights a day" in answers[-1].json()["message"]
