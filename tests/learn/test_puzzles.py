import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from html import escape
from random import Random
from statistics import mean
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.db import connection, connections
from django.template.loader import render_to_string

from bots.puzzles import shipped
from bots.situation import Situation
from bots.themes import Theme
from euchre import Deal, Match
from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from euchre_site.learn.models import PuzzleAttempt, PuzzleRating
from euchre_site.learn.puzzles import attempts, progress, scenes, serving
from tests.euchre.positions import random_rules
from tests.tables.party import browser, guest, member

pytestmark = pytest.mark.django_db
PUZZLES = list(shipped().values())
FIRST, SECOND, THIRD = PUZZLES[:3]


def wrong(puzzle):
    return next(move for move in puzzle.points if move not in puzzle.answers)


def address(puzzle):
    return f"/puzzle/{puzzle.id}/"


def attempt(player, puzzle, *, solved=True):
    move = puzzle.answers[0] if solved else wrong(puzzle)
    return attempts.record(Player.objects.get(pk=player), puzzle, move)


def served(client, path):
    return serving.find(client.get(path).url.split("/")[2])


def test_a_stranger_sees_no_sign_of_the_answer_until_they_have_tried():
    for theme in Theme:
        client = browser()
        puzzle = served(client, f"/puzzles/?theme={theme}")
        assert puzzle.theme is theme
        for query in ("", f"?move={puzzle.answers[0]}", "?practice=1"):
            text = client.get(address(puzzle) + query).text
            assert set(re.findall(r'name="move" value="(.*?)"', text)) == set(puzzle.points)
            for secret in (escape(puzzle.reason), "Best", "/analyze/?", theme.label):
                assert secret not in text
    assert not Player.objects.exists()


def test_the_answer_has_the_reason_every_choices_points_and_the_position_in_the_analyzer():
    page = browser().post(address(FIRST), {"move": wrong(FIRST)}, follow=True)
    answer = page.context["answer"]
    assert "Not this time" in page.text and escape(FIRST.reason) in page.text
    assert {choice["move"]: choice["points"] for choice in answer["choices"]} == FIRST.points
    link = urlsplit(answer["analyzer"])
    assert link.path == "/analyze/"
    assert Situation.parse(dict(parse_qsl(link.query))) == FIRST.situation


def test_a_card_that_is_exactly_as_good_is_right_too():
    puzzle = next(puzzle for puzzle in PUZZLES if len(puzzle.answers) > 1)
    page = browser().post(address(puzzle), {"move": puzzle.answers[1]}, follow=True)
    assert "That’s right" in page.text and page.context["standing"].streak == 1


def test_a_solve_takes_rating_from_the_puzzle_and_a_miss_gives_it_and_ends_the_streak():
    player = guest()
    assert attempt(player, FIRST).change > 0 and serving.rating_of(FIRST) < FIRST.rating
    assert attempt(player, SECOND).streak == 2
    assert attempt(player, THIRD, solved=False).change < 0
    assert serving.rating_of(THIRD) > THIRD.rating
    assert progress.standing(player)[1:] == (0, 2, 3, 2)


def test_a_harder_puzzle_is_worth_more():
    by_rating = sorted(PUZZLES, key=lambda puzzle: puzzle.rating)
    assert attempt(guest(), by_rating[-1]).change > 2 * attempt(guest(), by_rating[0]).change


def test_only_the_first_answer_counts_after_a_second_tap_a_reload_or_going_back():
    client = browser()
    first = client.post(address(FIRST), {"move": wrong(FIRST)}, follow=True).context["standing"]
    rating = serving.rating_of(FIRST)
    assert "stands" not in client.post(address(FIRST), {"move": wrong(FIRST)}, follow=True).text
    again = client.post(address(FIRST), {"move": FIRST.answers[0]}, follow=True)
    assert "that answer stands" in again.text and "Not this time" in again.text
    assert (again.context["standing"], serving.rating_of(FIRST)) == (first, rating)


@pytest.mark.django_db(transaction=True)
def test_answers_that_arrive_together_each_count_once():
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one writer at a time.")
    player = guest()

    def tap(puzzle):
        try:
            attempt(player, puzzle)
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(tap, [FIRST, FIRST, SECOND, THIRD] * 2))
    assert [each.streak for each in PuzzleAttempt.objects.order_by("pk")] == [1, 2, 3]


@pytest.mark.parametrize(
    ("path", "move", "status", "cause"),
    [
        (address(FIRST), "call N", 400, "not one of this puzzle’s choices"),
        (address(FIRST), "", 400, "not one of this puzzle’s choices"),
        (
            address(FIRST) + "?theme=bridge",
            FIRST.answers[0],
            400,
            "The themes are all, ordering_up",
        ),
        ("/puzzle/nothing/", "pass", 404, "no such puzzle"),
    ],
)
def test_bad_input_is_named_and_uses_up_no_try(path, move, status, cause):
    page = browser().post(path, {"move": move})
    assert page.status_code == status and cause in page.text
    assert not PuzzleAttempt.objects.exists() and not Player.objects.exists()


def test_puzzles_follow_a_players_rating_and_a_reload_skips_none():
    levels = []
    for solved in (True, False):
        player, ratings = guest(), []
        for _ in range(12):
            puzzle = serving.unseen(player, None)
            assert serving.unseen(player, None) == puzzle
            attempt(player, puzzle, solved=solved)
            ratings.append(puzzle.rating)
        assert progress.standing(player).tried == 12
        levels.append(mean(ratings[-5:]))
    assert levels[0] > levels[1] + 300


def test_a_puzzle_is_served_by_the_rating_that_it_has_now():
    player = guest()
    puzzle = serving.unseen(player, None)
    PuzzleRating.objects.create(puzzle=puzzle.id, mu=2500, sigma=50)
    assert serving.unseen(player, None) != puzzle


def test_a_theme_that_is_used_up_comes_back_as_practice_which_moves_nothing():
    player = guest()
    while puzzle := serving.unseen(player, Theme.DISCARDS):
        attempt(player, puzzle, solved=False)
    client, before = browser(player), progress.standing(player)
    path = client.get("/puzzles/?theme=discards").url
    posed = client.get(path)
    assert "only practice" in posed.text and "Best" not in posed.text
    page = client.post(path, {"move": serving.find(path.split("/")[2]).answers[0]}, follow=True)
    assert "That’s right" in page.text and "Only your first try counts" in page.text
    assert page.context["next_url"] == "/puzzles/?theme=discards"
    assert progress.standing(player) == before


def test_the_days_puzzle_is_everyones_until_midnight_even_if_an_upgrade_drops_it(
    clock, monkeypatch
):
    clock.now = datetime(2030, 1, 10, 0, 1, tzinfo=UTC)
    puzzle = served(browser(), "/puzzles/today/")
    attempt(guest(), puzzle)
    rest = {each.id: each for each in PUZZLES if each != puzzle}
    monkeypatch.setattr(serving, "shipped", lambda: rest)
    clock.now += timedelta(hours=23, minutes=58)
    client = browser(guest())
    assert served(client, "/puzzles/today/") == puzzle
    assert "Puzzle of the day" in client.get(address(puzzle)).text
    clock.now += timedelta(minutes=2)
    assert served(client, "/puzzles/today/") != puzzle
    assert (
        "That’s right"
        in client.post(address(puzzle), {"move": puzzle.answers[0]}, follow=True).text
    )


def test_no_puzzle_has_two_days_in_a_season():
    days = [datetime(2030, 1, 1).date() + timedelta(days=number) for number in range(90)]
    assert len({serving.of_the_day(day).id for day in days}) == 90


def test_a_guest_who_logs_in_brings_their_puzzles_but_gets_no_second_try():
    account, visitor = member(), guest()
    missed = attempt(account, FIRST, solved=False)
    for puzzle in (FIRST, SECOND, THIRD):
        attempt(visitor, puzzle)
    personal_data.merge(*(Player.objects.get(pk=each) for each in (visitor, account)))
    assert progress.results(account) == {FIRST.id: False, SECOND.id: True, THIRD.id: True}
    standing, rows = progress.standing(account), PuzzleAttempt.objects.all()
    assert standing.streak == 2 and standing.rating > missed.mu
    assert standing.rating == 1500 + sum(row.change for row in rows)


def test_attempts_keep_a_guest_are_in_the_download_and_go_with_the_player():
    player = Player.objects.get(pk=guest())
    attempt(player.pk, FIRST)
    assert not personal_data.with_nothing_to_keep(Player.objects.all())
    assert [row["puzzle"] for row in personal_data.export(player)["puzzles"]] == [FIRST.id]
    personal_data.erase(player)
    assert not PuzzleAttempt.objects.exists()


def test_any_decision_under_any_rules_is_posed_with_every_choice_and_no_hidden_card():
    rng = Random(1)
    for _ in range(12):
        rules = random_rules(rng)
        match = Match(rules).deal(Deal.random(rules, rng=rng))
        while match.hand:
            view = match.view(match.turn)
            context = {"scene": scenes.scene(view), "csrf_token": "token"}
            text = render_to_string("learn/puzzles/position.html", context)
            assert set(re.findall(r'name="move" value="(.*?)"', text)) == set(map(str, view.legal))
            seen = {*view.hand, view.upcard, *(card for _, m in view.moves for card in m.cards)}
            assert set(re.findall(r'data-face="(..)"', text)) <= seen
            passes = [move for move in view.legal if move.kind == "pass"]
            match = match.apply(rng.choice(passes if passes and rng.random() < 0.7 else view.legal))


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("pass,call S,discard", "The player on your left ordered it up."),
        ("pass,pass,pass,call S alone,discard", "The player on your right picked it up, alone."),
        ("pass," * 6 + "call H", "turned down. Your partner called hearts."),
        ("pass," * 7 + "call H", "The player on your right, stuck as dealer, called hearts."),
    ],
)
def test_the_bidding_is_told_from_the_solvers_seat(moves, told):
    position = {"hand": "JD,JH,AD,KD,AC", "upcard": "9S", "seat": "1", "dealer": "0"}
    view = Situation.parse(position | {"moves": moves}).view()
    assert " ".join(scenes.scene(view)["story"]).endswith(told)
