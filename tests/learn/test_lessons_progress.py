import json
import re

import pytest

import tables
from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from euchre_site.learn.lessons import coached_game, progress
from euchre_site.learn.lessons.course import BY_SLUG, LESSONS
from euchre_site.learn.models import LessonProgress
from tables.models import Match, Table
from tests.tables.party import browser, guest, member

pytestmark = pytest.mark.django_db


def save(client, slug, scenes_done=None):
    done = len(BY_SLUG[slug].scenes) if scenes_done is None else scenes_done
    return client.post(f"/learn/lessons/{slug}/", {"scenes_done": done})


def led_to(client):
    """Where the door's main button goes."""
    return re.search(r'class="button gold" href="([^"]+)"', client.get("/learn/").text)[1]


def opens_at(client, slug):
    page = client.get(f"/learn/lessons/{slug}/").text
    return json.loads(re.search(r'<script id="lesson"[^>]*>(.*?)</script>', page)[1])["scene"]


def test_a_stranger_is_made_a_guest_by_finishing_a_lesson_and_not_by_looking(client):
    for path in ("", "first-game/", "sheet/", *(f"lessons/{slug}/" for slug in BY_SLUG)):
        assert client.get(f"/learn/{path}").status_code == 200
    assert not Player.objects.exists()
    assert led_to(client) == "/learn/lessons/tricks/"
    assert [save(client, "tricks").status_code for _ in "12"] == [204, 204]
    assert Player.objects.get().lessons.get().finished
    assert led_to(client) == "/learn/lessons/following-suit/"


def test_a_learner_goes_on_from_the_scene_where_they_left_off(client):
    save(client, "bowers", 2)
    assert (led_to(client), opens_at(client, "bowers")) == ("/learn/lessons/bowers/", 2)
    assert opens_at(browser(guest()), "bowers") == 0


def test_a_skipped_lesson_is_passed_over_but_not_marked_done(client):
    save(client, "tricks", 0)
    assert led_to(client) == "/learn/lessons/following-suit/"
    assert "Done:" not in client.get("/learn/").text


def test_a_lesson_that_is_repeated_begins_again_and_stays_done(client):
    for slug in ("tricks", "following-suit", "trump", "bowers"):
        save(client, slug)
    assert opens_at(client, "trump") == 0
    save(client, "trump", 1)
    assert client.get("/learn/").text.count("Done:") == 4
    assert led_to(client) == "/learn/lessons/left-bower/"


@pytest.mark.parametrize("scenes_done", ["", "-1", "2", "1.0", "x", "9" * 5000, "\u0661"])
def test_progress_that_the_lesson_does_not_have_is_refused(client, scenes_done):
    answer = save(client, "tricks", scenes_done)
    assert answer.status_code == 400 and "from 0 to 1" in answer.text
    assert not Player.objects.exists()


def test_a_lesson_that_does_not_exist_is_not_found(client):
    assert client.get("/learn/lessons/bridge/").status_code == 404


def test_progress_that_an_earlier_course_left_behind_is_ignored():
    me = guest()
    LessonProgress.objects.create(player_id=me, lesson="tricks", scene=7)
    LessonProgress.objects.create(player_id=me, lesson="retired", finished=True)
    assert (led_to(browser(me)), opens_at(browser(me), "tricks")) == ("/learn/lessons/tricks/", 0)


def test_logging_in_keeps_what_either_finished_and_goes_on_from_the_later_visit():
    visitor, account = Player.objects.get(pk=guest()), Player.objects.get(pk=member())
    for player, slug, scenes_done in [
        (account, "trump", 2),
        (account, "bowers", 1),
        (account, "discard", 1),
        (visitor, "tricks", 1),
        (visitor, "discard", 2),
        (visitor, "trump", 1),
        (visitor, "bowers", 2),
    ]:
        progress.save(player.pk, BY_SLUG[slug], scenes_done)
    personal_data.merge(visitor, account)
    standing = progress.standing(account.pk)
    assert standing.finished == {"tricks", "trump", "discard"}
    assert (standing.up_next.slug, opens_at(browser(account.pk), "bowers")) == ("bowers", 2)
    assert not visitor.lessons.exists()


def test_progress_is_in_the_download_and_is_deleted_with_the_player():
    player = Player.objects.get(pk=guest())
    save(browser(player.pk), "tricks")
    (row,) = personal_data.export(player)["lessons"]
    assert (row["lesson"], row["finished"]) == ("tricks", True)
    personal_data.erase(player)
    assert not LessonProgress.objects.exists()


def test_the_lessons_lead_to_one_coached_game_and_that_to_the_sheet(client, lost_tasks):
    for lesson in LESSONS:
        save(client, lesson.slug)
    assert led_to(client) == "/learn/first-game/"
    first, second = (client.post("/learn/first-game/").url for _ in "12")
    assert first == second == led_to(client)
    table = Table.objects.get()
    assert table.get_policy().hints and not table.get_policy().counts
    assert table.turn_seconds is None

    tables.close_table(table.code)
    assert led_to(client) == "/learn/first-game/"
    spec = tables.TableSpec(
        occupants=[Player.objects.get().pk, *[tables.Level.EASY] * 3],
        origin=tables.Origin(coached_game.KIND),
        head_start=tables.HeadStart(),
    )
    tables.close_table(tables.open_table(spec).code)
    assert led_to(client) == "/learn/first-game/"
    Match.objects.update(ending=tables.Ending.FINISHED)
    assert led_to(client) == "/learn/sheet/"


def test_the_door_leads_to_the_puzzles_the_analyzer_and_the_rules_which_lead_back(client):
    links = set(re.findall(r'class="panel" href="([^"]+)"', client.get("/learn/").text))
    assert links == {"/puzzles/", "/analyze/", "/how-to-play/"}
    assert 'href="/learn/">Learn by playing' in client.get("/how-to-play/").text


def test_the_door_leads_a_player_to_their_own_mistakes_and_leaks(client):
    client.post("/learn/lessons/tricks/", {"scenes_done": 1})
    links = set(re.findall(r'class="panel" href="([^"]+)"', client.get("/learn/").text))
    assert {"/mistakes/", "/leaks/"} <= links
