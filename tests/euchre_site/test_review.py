import pytest

from euchre import Rules, egn
from euchre.cards import suit_name
from euchre_site.history import ledger
from euchre_site.history.models import Appearance
from euchre_site.review import judging, scenes, tasks
from euchre_site.review.models import Review, Slice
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


def test_an_upload_under_house_rules_is_reviewed_only_if_its_hands_are_known(queued):
    rules = Rules(hands=6, benny=True, farmers_hand=True, defend_alone=True)
    data, client = egn.write(random_record(3, rules)), browser()
    path = upload(client, data).request["PATH_INFO"] + "review/"
    assert "going through every move" in client.get(path).text
    work_through(queued)
    assert client.get(path).text.count("Try it again") > 3

    for deal in data["deals"]:
        del deal["initialState"]["playerCards"]
    answer = client.get(upload(client, data).request["PATH_INFO"] + "review/")
    assert answer.status_code == 400 and "leaves some out of hand" in answer.text


def test_a_scene_says_who_called_and_who_played_what_and_shows_no_other_hand():
    record = random_record(3, Rules())
    match = next(m for m, _, _ in judging.positions(record) if len(m.hand.trick) == 2)
    hand, scene = match.hand, scenes.scene(record, match, own=True)
    assert [card for _, card in scene["table"]] == [card for _, card in hand.trick]
    assert (scene["table"][0][0] == "Partner") == (hand.trick[0][0] == (hand.turn + 2) % 4)
    assert suit_name(hand.trump) in scene["caption"] and scene["moment"] == "trick 1"
    assert sorted(scene["held"]) == sorted(hand.held[hand.turn])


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
    client, record = browser(), random_record(4, Rules(hands=1))
    paths = [f"/api/v1/matches/{upload_id(client, record)}/review/" for _ in range(4)]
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
    assert again.game.over


def test_a_second_try_at_a_set_number_of_hands_ends_after_the_same_hand():
    record, learner = random_record(2, Rules(hands=24)), guest()
    client, seq = browser(learner), sum(map(len, record.by[:23]))
    answer = client.post(f"/matches/{upload_id(client, record)}/again/{seq}/")
    again = Party.at(answer.url.split("/")[2], learner)
    again.finish()
    assert again.game.scored[:-1] == record.match.scored[:-1]
