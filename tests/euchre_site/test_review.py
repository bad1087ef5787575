from random import Random

import pytest

from euchre import Deal, Match, Rules, egn
from euchre.cards import suit_name
from euchre_site.history import ledger
from euchre_site.history.models import Appearance
from euchre_site.review import judging, scenes, tasks
from euchre_site.review.models import Review, Slice
from euchre_site.review.signals import review_finished
from tables.domain import hosting
from tables.store.commit import commit
from tests.euchre.positions import long_record, random_record
from tests.euchre_site.test_history import upload
from tests.euchre_site.test_uploads import upload_id
from tests.tables.party import SOLO, Party, browser, connect, guest, refusal, statuses

pytestmark = pytest.mark.django_db


@pytest.fixture
def queued(monkeypatch):
    queued = []
    monkeypatch.setattr(tasks.work_out, "delay", lambda *arguments: queued.append(arguments))
    return queued


def work_through(queued):
    while queued:
        tasks.work_out(*queued.pop(0))


def test_a_review_is_queued_once_again_if_lost_and_then_judges_every_move(queued, clock):
    party = Party(SOLO, rules=Rules(target=3))
    id, client = party.finish().id, browser()
    path = f"/api/v1/matches/{id}/review/"
    assert [client.get(path).status_code for _ in range(2)] == [202, 202] and len(queued) == 1
    clock.skip(11)
    client.get(path)
    assert queued == [(str(id), 0)] * 2

    work_through(queued)
    decisions = client.get(path).json()["decisions"]
    moves = [(seat, str(move)) for hand in party.game.scored for seat, move in hand.moves]
    assert [(each["seq"], (each["seat"], each["move"])) for each in decisions] == [
        *enumerate(moves)
    ]
    assert all(each["cost"] == 0 for each in decisions if each["move"] == each["best"])
    assert "Points lost a hand" in browser(party.host).get(f"/players/{party.host}/").text

    Review.objects.update(decisions=[])
    clock.skip(60)
    tasks.work_out(str(id))
    assert Review.objects.get().decisions == []


def test_an_upload_under_house_rules_is_reviewed(queued):
    rules = Rules(hands=6, benny=True, farmers_hand=True, defend_alone=True)
    data, client = egn.write(random_record(3, rules)), browser()
    path = upload(client, data).request["PATH_INFO"] + "review/"
    assert "going through every move" in client.get(path).text
    work_through(queued)
    assert client.get(path).text.count("Try it again") > 3
    assert client.get(f"/api/v1{path}").json()["left_out"] == []


def test_a_scene_says_who_called_and_who_played_what_and_shows_no_other_hand():
    record = random_record(3, Rules())
    match = next(m for m, _, _ in judging.positions(record) if len(m.hand.trick) == 2)
    hand, scene = match.hand, scenes.scene(record, match, own=True)
    assert [card for _, card in scene["table"]] == [card for _, card in hand.trick]
    assert (scene["table"][0][0] == "Partner") == (hand.trick[0][0] == (hand.turn + 2) % 4)
    assert suit_name(hand.trump) in scene["caption"] and scene["moment"] == "trick 1"
    assert sorted(scene["held"]) == sorted(hand.held[hand.turn])


@pytest.mark.parametrize(
    ("passes", "said"),
    [
        (0, "First to bid."),
        (3, "Bo, Partner and Di passed."),
        (4, "All four passed."),
        (5, "All four passed. Bo passed again."),
    ],
)
def test_a_bidding_scene_gives_the_score_and_the_passes_so_far(passes, said):
    match = Match(score=(9, 6)).deal(Deal.random(dealer=0, rng=Random(1)))
    for _ in range(passes):
        match = match.apply("pass")
    scene = scenes.scene(random_record(3), match, own=True)
    ours, theirs = (6, 9) if match.turn % 2 else (9, 6)
    assert (" ".join(scene["bids"]), scene["score"]) == (said, [("Us", ours), ("Them", theirs)])


def test_an_old_reviews_cost_is_shown_as_the_gap_in_its_table_and_stays_stored_as_it_was():
    client, record = browser(), random_record(4, Rules(hands=1))
    id, (seat, move) = upload_id(client, record), record.match.scored[0].moves[0]
    choices = [("swap", "swap", 1.17), (str(move), "bid", -0.24)]
    stored = {
        **{"seq": 0, "seat": seat, "move": str(move), "best": "swap", "by": "person", "hand": 1},
        **{"cost": 1.1, "reason": "Best: swap. Choosing to bid cost 1.10 points."},
        "choices": [dict(zip(("move", "words", "points"), each, strict=True)) for each in choices],
    }
    Review.objects.create(id=id, upload_id=id, decisions=[stored])
    for page in (f"review/?seat={seat}", "replay/"):
        text = client.get(f"/matches/{id}/{page}").text
        assert "cost 1.41 points" in text and "1.10" not in text
    assert client.get(f"/api/v1/matches/{id}/review/").json()["decisions"][0]["cost"] == 1.1
    assert Review.objects.get().decisions == [stored]


def test_the_apps_above_hear_of_a_review_once(queued):
    client, heard = browser(), []
    id = upload_id(client, random_record(4, Rules(hands=1)))

    def hear(review_id, **_):
        heard.append((str(review_id), bool(Review.objects.get().decisions)))

    review_finished.connect(hear)
    client.get(f"/api/v1/matches/{id}/review/")
    work_through(queued)
    tasks.work_out(id)
    review_finished.disconnect(hear)
    assert heard == [(id, True)]


def test_a_replay_closes_to_the_review_that_opened_it():
    client, record = browser(), random_record(4, Rules(hands=1))
    path, seat = f"/matches/{upload_id(client, record)}/", record.match.scored[0].moves[5][0]
    for asked, way_out in {
        "move=9": "",
        "move=9&review=2": "review/?seat=2",
        "move=9&mistake=5": f"review/?seat={seat}&move=5#move-5",
        "mistake=999&review=x": "",
    }.items():
        assert client.get(f"{path}replay/?{asked}").context["replay"]["way_out"] == path + way_out


@pytest.mark.parametrize("seq", [0, 7, 40])
def test_trying_again_starts_at_that_moment_and_counts_toward_nothing(seq):
    party, learner = Party(SOLO), guest()
    match = party.finish()
    hands, moves = party.game.scored, [pair for hand in party.game.scored for pair in hand.moves]
    code = browser(learner).post(f"/matches/{match.id}/again/{seq}/").url.split("/")[2]
    again = Party.at(code, learner)
    state = again.state(learner)
    assert (state["seq"], state["seat"]) == (seq, moves[seq][0])
    assert str(moves[seq][1]) in state["view"]["legal"]
    assert again.game.hand.deal == hands[len(again.game.scored)].deal
    assert refusal(connect, code, party.host) == "forbidden"

    practice = again.finish()
    ledger.count_ended()
    assert not Appearance.objects.filter(player=learner).exists()
    assert statuses(browser(learner), practice.id) == {404}
    assert refusal(commit, code, hosting.start, learner) == "forbidden"


def test_reviews_take_turns_resume_after_a_lost_task_and_come_out_the_same(
    queued, clock, monkeypatch
):
    client = browser()
    long, short = (upload_id(client, random_record(4, Rules(hands=hands))) for hands in (3, 1))
    path = f"/api/v1/matches/{long}/review/"
    client.get(path)
    work_through(queued)
    at_once = client.get(path).json()
    Review.objects.all().delete()

    monkeypatch.setattr(tasks, "_SLICE_SECONDS", 0)
    client.get(path)
    while client.get(f"/api/v1/matches/{short}/review/").status_code == 202:
        tasks.work_out(*queued.pop(0))
    assert 0 < client.get(path).json()["progress"] < 1

    lost = queued.pop()
    clock.skip(11)
    client.get(path)
    assert queued == [lost]
    for _ in range(2):
        tasks.work_out(*lost)
    assert queued == [lost, (long, lost[1] + 1)]
    work_through(queued)
    assert client.get(path).json() == at_once and not Slice.objects.exists()


def test_one_players_uploads_cannot_fill_the_queue_of_reviews(queued, settings):
    settings.RATE_LIMITS = True
    client, records = browser(), [random_record(seed, Rules(hands=1)) for seed in range(4)]
    paths = [f"/api/v1/matches/{upload_id(client, record)}/review/" for record in records]
    assert [client.get(path).status_code for path in paths] == [202, 202, 202, 429]
    work_through(queued)
    assert client.get(paths[3]).status_code == 202


def test_a_long_review_is_shown_a_part_at_a_time(queued, monkeypatch):
    monkeypatch.setattr("euchre_site.history.finished.HANDS_A_PART", 2)
    monkeypatch.setattr("euchre_site.history.score_sheet.HANDS_A_PART", 2)
    client, record = browser(), long_record(3)
    path = f"/matches/{upload_id(client, record)}/"
    client.get(f"{path}review/")
    work_through(queued)
    pages = [client.get(f"{path}review/?page=2&seat={seat}").context for seat in range(4)]
    mistakes = [each for page in pages for each in page["costliest"]]
    assert {each["hand"] for each in mistakes} == {3}
    before = [match for match, _, _ in judging.positions(record)]
    for each in mistakes:
        assert each["scene"]["held"] == before[each["seq"]].view(each["seat"]).hand
    replay = client.get(f"{path}replay/?move={len(before) - 1}").context["replay"]
    assert [each["seq"] for each in replay["decisions"]] == [
        *range(replay["starts"][2], len(before))
    ]


@pytest.mark.parametrize("moves", [0, 3])
def test_trying_again_far_into_a_match_carries_only_the_score_and_that_hand(moves):
    record, learner = long_record(40), guest()
    client, seq = browser(learner), sum(map(len, record.by[:37])) + moves
    answer = client.post(f"/matches/{upload_id(client, record)}/again/{seq}/")
    again = Party.at(answer.url.split("/")[2], learner)
    then = [match for match, _, _ in judging.positions(record)][seq]
    assert (again.game.hand, again.game.score, again.game.scored) == (then.hand, then.score, ())
    assert again.state(learner)["seat"] == then.turn
    again.finish()
    assert again.table.status == "finished" and len(again.game.scored) == 1


def test_a_second_try_at_a_set_number_of_hands_ends_after_the_same_hand():
    record, learner = random_record(2, Rules(hands=24)), guest()
    client, seq = browser(learner), sum(map(len, record.by[:23]))
    answer = client.post(f"/matches/{upload_id(client, record)}/again/{seq}/")
    again = Party.at(answer.url.split("/")[2], learner)
    again.finish()
    assert again.game.scored[:-1] == record.match.scored[:-1]
