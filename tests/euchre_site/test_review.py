import pytest

from euchre import Rules, egn
from euchre.cards import suit_name
from euchre_site.history import ledger
from euchre_site.history.models import Appearance
from euchre_site.review import judging, scenes, tasks
from euchre_site.review.models import Review
from tables.domain import hosting
from tables.store.commit import commit
from tests.euchre.positions import random_record
from tests.euchre_site.test_history import upload
from tests.tables.party import SOLO, Party, browser, connect, guest, refusal, statuses

pytestmark = pytest.mark.django_db


@pytest.fixture
def queued(monkeypatch):
    queued = []
    monkeypatch.setattr(tasks.work_out, "delay", queued.append)
    return queued


def test_a_review_is_queued_once_again_if_lost_and_then_judges_every_move(queued, clock):
    party = Party(SOLO, rules=Rules(target=3))
    id, client = party.finish().id, browser()
    path = f"/api/v1/matches/{id}/review/"
    assert [client.get(path).status_code for _ in range(2)] == [202, 202] and len(queued) == 1
    clock.skip(11)
    client.get(path)
    assert queued == [str(id)] * 2

    tasks.work_out(str(id))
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
    tasks.work_out(*queued)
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
