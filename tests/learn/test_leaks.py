from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import bots
import tables
from bots.situation import Situation
from euchre import Move, Rules
from euchre.rules import PRESETS
from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from euchre_site.history import ledger
from euchre_site.learn.leaks import counting, own_puzzles, solutions, summary, tasks
from euchre_site.learn.leaks.kinds import Kind, kind_of
from euchre_site.learn.models import Mistake, ReviewedPart
from euchre_site.review import judging
from euchre_site.review import tasks as review_tasks
from euchre_site.review.models import Review
from tables import By
from tables.domain import play
from tables.models import Match, Tenure
from tables.store.commit import commit
from tests.euchre_site.test_personal_data import everything
from tests.tables.party import SOLO, Party, browser, guest

pytestmark = pytest.mark.django_db

# The dealer holds the five highest hearts.
LAYDOWN = {"hand": "JH,JD,AH,KH,QH", "upcard": "9H", "seat": "0", "dealer": "0"}
LAYDOWN["moves"] = "pass,pass,pass"
SOLUTION = {
    "accepted": ["call H alone"],
    "reason": "Nothing can stop it.",
    "points": {"call H alone": 4.0, "call H": 2.0, "pass": -0.5},
}


@pytest.fixture(autouse=True)
def queued(monkeypatch):
    queued = []
    for task in tasks.count_mistakes, tasks.check_puzzles, review_tasks.work_out:
        monkeypatch.setattr(task, "delay", lambda *given, task=task: queued.append((task, given)))
    return queued


def work_through(queued, *, skip=tasks.check_puzzles):
    while queued:
        task, given = queued.pop(0)
        if task is not skip:
            task(*given)


def play_badly(party, by=lambda hand: By.PERSON):
    """To the end, with people moving at random."""
    rng = Random(1)

    def play_out(table, inputs):
        while turn := play.turn_at(table):
            if turn.level:
                table = play._move(table, inputs, bots.choose("medium", turn.view), By.BOT)
            else:
                move = rng.choice(turn.view.legal)
                table = play._move(table, inputs, move, by(len(turn.view.scored)))
        return table

    match = Match.objects.get(id=commit(party.code, play_out).match.id)
    ledger.count_ended()
    return match


def store_review(match):
    """With the fields that release 0.1 stored. Every choice was wrong, and cost half a point."""
    decisions = []
    for seq, (before, move, by) in enumerate(judging.positions(tables.record_of(match))):
        best = next((each for each in before.legal_moves() if each != move), move)
        decisions.append(
            {"seq": seq, "seat": before.turn, "hand": len(before.scored) + 1, "by": by}
            | {"move": str(move), "best": str(best), "cost": 0.5 * (best != move)}
            | {"stage": "play", "reason": "", "choices": []}
        )
    costs = judging.costs(decisions)
    Review.objects.create(id=match.id, match=match, decisions=decisions, costs=costs, progress=1)
    return [each for each in decisions if each["cost"]]


def seqs(player):
    return sorted(Mistake.objects.filter(player=player).values_list("seq", flat=True))


def make_part(player, hands=10, mistakes=(), days_ago=0, **fields):
    """`mistakes` are pairs of a kind and a cost."""
    match = Party(SOLO, rules=Rules(hands=1)).finish()
    ended_at = match.ended_at - timedelta(days=days_ago)
    part = ReviewedPart.objects.create(
        player_id=player, match=match, ended_at=ended_at, hands=hands
    )
    usual = {"hand": 1, "situation": LAYDOWN, "move": "call H", "best": "call H alone"}
    usual |= {"player_id": player, "puzzle": "none"}
    return [
        part.mistakes.create(seq=seq, kind=kind, cost=cost, **usual | fields)
        for seq, (kind, cost) in enumerate(mistakes)
    ]


def make_puzzle(player, clock):
    fields = {"puzzle": "open", "solution": SOLUTION, "due_at": clock.now}
    [mistake] = make_part(player, mistakes=[(Kind.MISSED_LONER, 2)], **fields)
    return f"/mistakes/{mistake.pk}/"


def view_after(moves, seat=0, hand="JH,9H,AS,TS,9C", **more):
    query = {"hand": hand, "upcard": "TH", "seat": str(seat), "dealer": "3", "moves": moves}
    return Situation.parse(query | more).view()


ROUND_TWO = "pass,pass,pass,pass"
WON_A_TRICK = "call H,discard,play AS,play 9S,play QS,play KS"


@pytest.mark.parametrize(
    ("seat", "moves", "move", "best", "kind"),
    [
        (0, "", "pass", "call H", Kind.MISSED_ORDER),
        (0, "", "call H alone", "pass", Kind.THIN_ORDER),
        (0, "", "call H", "call H alone", Kind.MISSED_LONER),
        (0, "", "call H alone", "call H", Kind.THIN_LONER),
        (0, ROUND_TWO, "pass", "call D", Kind.MISSED_NEXT),
        (0, ROUND_TWO, "pass", "call S", Kind.MISSED_CALL),
        (1, f"{ROUND_TWO},pass", "pass", "call D", Kind.MISSED_CALL),
        (0, ROUND_TWO, "call S", "pass", Kind.THIN_CALL),
        (0, ROUND_TWO, "call S", "call D alone", Kind.WRONG_SUIT),
        (3, "call H", "discard AS", "discard 9C", Kind.DISCARD),
        (0, "pass,call H,discard", "play JH", "play AS", Kind.DEFENDERS_OPENING),
        (0, "pass,pass,call H,discard", "play AS", "play JH", Kind.MAKERS_OPENING),
        (0, "pass,pass,pass,call H alone,discard", "play JH", "play AS", Kind.LONER_DEFENSE),
        (0, WON_A_TRICK, "play TS", "play JH", Kind.TRUMP_NOT_LED),
        (0, WON_A_TRICK, "play JH", "play TS", Kind.TRUMP_LED),
        (0, WON_A_TRICK, "play 9H", "play JH", Kind.LATER_LEAD),
        (1, "call H,discard,play AD", "play 9C", "play 9H", Kind.NOT_TRUMPING),
        (1, "call H,discard,play AD", "play 9H", "play 9C", Kind.WASTED_TRUMP),
        (1, "call H,discard,play AD", "play AS", "play 9C", Kind.THROWING_OFF),
        (1, "call H,discard,play AD", "play JH", "play 9H", Kind.HIGH_OR_LOW),
        (1, "call H,discard,play JD", "play 9H", "play JH", Kind.HIGH_OR_LOW),
    ],
)
def test_a_mistake_is_named_for_what_was_done_and_what_was_better(seat, moves, move, best, kind):
    assert kind_of(view_after(moves, seat), Move.parse(move), Move.parse(best)) is kind
    assert kind.label and kind.advice and kind.drill


def test_only_a_persons_own_moves_count_in_the_seats_and_hands_that_they_held():
    party, latecomer = Party(SOLO, rules=Rules(hands=6)), guest("Late")
    stood_in = {1: By.BOT, 2: By.FALLBACK}
    match = play_badly(party, lambda hand: stood_in.get(hand, By.PERSON))
    Tenure.objects.create(match=match, position=0, first_hand=4, player_id=latecomer)
    wrong = [each for each in store_review(match) if each["seat"] == 0]
    for _ in range(2):
        counting.count(match.id)
    assert seqs(party.host) == [each["seq"] for each in wrong if each["hand"] in (1, 4)]
    assert seqs(latecomer) == [each["seq"] for each in wrong if each["hand"] in (5, 6)]
    moved = {number for number, hand in enumerate(party.game.scored) if 0 in dict(hand.moves)}
    hands = dict(ReviewedPart.objects.values_list("player", "hands"))
    assert hands == {party.host: len(moved & {0, 3}), latecomer: len(moved & {4, 5})}


def test_an_older_review_is_counted_once_after_a_visit_to_the_profile(queued):
    party = Party(SOLO, rules=Rules(hands=4))
    wrong = store_review(play_badly(party))
    client, path = browser(party.host), f"/players/{party.host}/"
    for _ in range(2):
        assert "1 more of your matches" in client.get(path).text
    work_through(queued)
    assert "more of your matches" not in client.get(path).text
    assert seqs(party.host) == [each["seq"] for each in wrong if each["by"] == "person"]


@pytest.mark.parametrize(
    "rules",
    [PRESETS["British"], Rules(hands=6, deck=32, no_trump=True, farmers_hand=True)],
    ids=["british", "mixed"],
)
def test_mistakes_under_house_rules_are_kept_as_their_seat_saw_them(rules):
    match = play_badly(Party(rules=rules))
    wrong = store_review(match)
    counting.count(match.id)
    before = [each for each, _, _ in judging.positions(tables.record_of(match))]
    assert Mistake.objects.count() == len(wrong)
    for mistake in Mistake.objects.all():
        kept, then = Situation.parse(mistake.situation).view(), before[mistake.seq]
        seen = then.view(then.turn)
        assert (kept.hand, kept.trick, kept.score) == (seen.hand, seen.trick, seen.score)


def test_leaks_are_named_from_the_fortieth_hand_by_their_cost_and_to_their_owner_alone():
    player = guest()
    client, path = browser(player), f"/players/{player}/"
    costs = {Kind.DISCARD: 0.1, Kind.THIN_CALL: 0.2, Kind.MISSED_LONER: 2, Kind.TRUMP_LED: 0.4}
    make_part(player, 39, [*costs.items()] * 3 + [(Kind.THIN_ORDER, 9)] * 2 + [("", 9)] * 3)
    page = client.get(path).text
    assert "39 reviewed, 1 to go" in page and "Play a game" in page and "Missing loners" not in page

    make_part(player, 1)
    answer = client.get(path)
    named = answer.context["leaks"]["named"]
    assert [leak["kind"] for leak in named] == [Kind.MISSED_LONER, Kind.TRUMP_LED, Kind.THIN_CALL]
    assert (named[0]["times"], named[0]["points"], named[0]["a_game"]) == (3, 6, 1.5)
    assert "Missing loners" in answer.text and "/puzzles/?theme=loners" in answer.text
    assert "/analyze/?" in answer.text and "review/?seat=0&amp;move=2#move-2" in answer.text
    for other in browser(), browser(guest()):
        assert "leak" not in other.get(path).text.partition("<main")[2].lower()


def test_older_matches_drop_out_and_add_no_queries(monkeypatch):
    monkeypatch.setattr(summary, "LATEST_MATCHES", 1)
    player = guest()
    make_part(player, 40, [(Kind.DISCARD, 0.1)] * 3)
    with CaptureQueriesContext(connection) as before:
        alone = summary.of(player)
    make_part(player, 40, [(Kind.MISSED_LONER, 2)] * 3, days_ago=1)
    with CaptureQueriesContext(connection) as after:
        assert summary.of(player) == alone
    assert len(after) == len(before)


def test_a_finished_review_is_counted_at_once_and_its_clear_mistakes_become_puzzles(
    queued, monkeypatch
):
    monkeypatch.setattr(solutions, "_SAMPLES", 200)
    party = Party(SOLO, rules=Rules(hands=2))
    match = play_badly(party)
    browser().get(f"/matches/{match.id}/review/")
    work_through(queued)
    decisions = Review.objects.get().decisions
    assert ReviewedPart.objects.get().player_id == party.host
    assert seqs(party.host) == [e["seq"] for e in decisions if e["seat"] == 0 and e["cost"]]

    Mistake.objects.all().delete()
    [clear] = make_part(party.host, mistakes=[(Kind.MISSED_LONER, 2)], puzzle="unchecked")
    disputed = {"puzzle": "unchecked", "best": "pass"}
    [overruled] = make_part(party.host, mistakes=[(Kind.THIN_ORDER, 2)], **disputed)
    client = browser(party.host)
    assert "still going through" in client.get("/mistakes/").text
    work_through(queued, skip=None)
    assert client.get("/mistakes/").url == f"/mistakes/{clear.pk}/"
    assert client.get(f"/mistakes/{overruled.pk}/").status_code == 404


def test_equal_cards_both_solve_a_puzzle_and_a_toss_up_is_none(monkeypatch):
    monkeypatch.setattr(solutions, "_SAMPLES", 200)
    alone = "pass,pass,pass,call H alone"
    solution = solutions.find(view_after(alone, 3, "JH,JD,AH,TS,9S", upcard="KH"), 1)
    assert sorted(solution["accepted"]) == ["discard 9S", "discard TS"]
    assert solutions.find(view_after("call H alone,discard", 0, "JH,JD,AH,KH,QH"), 1) is None


def test_a_missed_puzzle_comes_back_later_and_a_solved_one_retires(clock):
    player = guest()
    client, path = browser(player), make_puzzle(player, clock)
    assert "1 from your matches is waiting" in client.get("/puzzles/").text
    standing = client.get("/puzzles/").context["standing"]
    assert client.post(path, {"move": "play 9S"}).status_code == 400
    for move, verdict in ("pass", "Not this time"), ("call H alone", "That’s right"):
        posed = client.get("/mistakes/", follow=True)
        assert posed.request["PATH_INFO"] == path
        assert not any(sign in posed.text for sign in ("Nothing can stop", "Best", "4.00"))
        # Only the first of these counts.
        for tap in move, "call H alone", "call H":
            page = client.post(path, {"move": tap}, follow=True).text
            assert verdict in page and "Nothing can stop it." in page
        clock.skip(own_puzzles.COMES_BACK_AFTER.total_seconds() - 1)
        assert "That’s all for now" in client.get("/mistakes/").text
        clock.skip(1)
    assert "You have solved 1" in client.get("/mistakes/").text
    assert Mistake.objects.get().tries == 2
    after = client.get("/puzzles/").context["standing"]
    assert (after.rating, after.streak) == (standing.rating, standing.streak)


def test_nobody_else_can_open_or_answer_a_players_puzzle(clock):
    path = make_puzzle(guest(), clock)
    for other in browser(), browser(guest()):
        assert other.get(path).status_code == other.post(path, {"move": "pass"}).status_code == 404
        assert "None yet" in other.get("/mistakes/").text
    assert Mistake.objects.get().tries == 0


def test_a_guests_mistakes_come_along_at_login_are_downloaded_and_are_deleted(clock):
    party = Party(("person", "medium", "person", "medium"), rules=Rules(hands=3))
    match = play_badly(party)
    store_review(match)
    counting.count(match.id)
    visitor, account = (Player.objects.get(pk=each) for each in party.players.values())
    path = make_puzzle(visitor.pk, clock)
    browser(visitor.pk).post(path, {"move": "pass"})
    both = sorted(seqs(visitor) + seqs(account))

    personal_data.merge(visitor, account)
    counting.count(match.id)
    assert (seqs(visitor), seqs(account)) == ([], both)
    assert "Not this time" in browser(account.pk).get(path).text
    data = everything(account)
    assert (len(data["reviewed_matches"]), len(data["mistakes"])) == (2, len(both))
    assert [each["last_try"] for each in data["mistakes"] if each["tries"]] == ["pass"]

    personal_data.erase(account)
    counting.count(match.id)
    assert not ReviewedPart.objects.exists() and not Mistake.objects.exists()


def test_an_older_reviews_mistake_costs_what_its_page_now_shows():
    match = play_badly(Party(rules=Rules(hands=1)))
    first = store_review(match)[0]
    first["choices"] = [{"move": first["best"], "points": 1}, {"move": first["move"], "points": 0}]
    Review.objects.update(decisions=[first])
    counting.count(match.id)
    assert Mistake.objects.get().cost == 1
