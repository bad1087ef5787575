import jsonschema
import pytest
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

import bots
from bots.situation import Situation
from euchre import Rules
from euchre_site.celery import app
from euchre_site.learn.analysis import services, tasks
from euchre_site.learn.models import Analysis
from euchre_site.startup import cleanup
from tests.tables.party import SOLO, Party, browser, guest

pytestmark = pytest.mark.django_db

PATH = "/api/v1/analysis/"
LONER = {
    "hand": "JD,JH,AD,KD,AC",
    "upcard": "9S",
    "seat": "0",
    "dealer": "3",
    "moves": "pass,pass,pass,pass",
    "score": "8-3",
}


@pytest.fixture(autouse=True)
def queued(monkeypatch):
    queued = []
    monkeypatch.setattr(tasks.work_out, "delay", queued.append)
    return queued


@pytest.fixture
def limited(settings, monkeypatch):
    limiter = FixedWindowRateLimiter(MemoryStorage())
    monkeypatch.setattr("tables.infra.limits._limiter", lambda: limiter)
    settings.RATE_LIMITS = True


def ask(player=None, address="127.0.0.1", **changes):
    return browser(player).get(PATH, LONER | changes, REMOTE_ADDR=address)


def answered(queued, **changes):
    assert ask(**changes).status_code == 202
    tasks.work_out(queued.pop())
    answer = ask(**changes)
    assert answer.status_code == 200
    return answer.json()


def test_every_choice_comes_with_odds_that_add_up_to_its_points(queued):
    answer = answered(queued, score="0-0")
    legal = Situation.parse(LONER).view().legal
    assert sorted(each["move"] for each in answer["choices"]) == sorted(map(str, legal))
    assert answer["best"] == answer["choices"][0]["move"] == "call D alone"
    assert answer["choices"][0]["odds"]["4"] > 0.7 and answer["reason"]
    for choice in answer["choices"]:
        assert sum(choice["odds"].values()) == pytest.approx(1, abs=1e-5)
        points = sum(int(net) * chance for net, chance in choice["odds"].items())
        assert points == pytest.approx(choice["points"])

    schema = browser().get("/api/v1/schema/").json()
    described = schema["paths"][PATH]["get"]["responses"]["200"]["content"]["application/json"]
    jsonschema.validate(answer, described["schema"] | {"components": schema["components"]})


def test_a_position_is_worked_out_once_however_it_is_spelled_and_always_the_same(queued):
    first = answered(queued, moves="call S")
    spelled = {"hand": ["ac", "kd ad", "JH,JD"], "moves": ["Call S", "discard"]}
    assert ask(**spelled).json() == first and not queued
    Analysis.objects.all().delete()
    assert answered(queued, **spelled) == first


def test_a_forced_card_and_a_blind_call_are_answered_too(queued):
    forced = answered(queued, dealer="2", moves="call S,play KC")
    assert [each["move"] for each in forced["choices"]] == [forced["best"]] == ["play AC"]

    blind = answered(queued, dealer="0", upcard="BB", moves="", rules='{"benny": true}')
    assert len(blind["choices"]) == 4 and len({each["points"] for each in blind["choices"]}) == 1
    assert sum(blind["choices"][0]["odds"].values()) == pytest.approx(1)


def test_an_impossible_position_is_named_and_nothing_is_queued(queued):
    answer = ask(hand="JD,JH,AD,JD,AC")
    assert answer.status_code == 400 and not queued
    assert answer.json() == {
        "code": "bad_message",
        "message": "The jack of diamonds is given twice.",
        "field": "hand",
        "index": 3,
    }


def test_analyses_have_a_queue_of_their_own(settings):
    assert app.amqp.router.route({}, tasks.work_out.name)["queue"].name == "analysis"
    assert "analysis" in settings.SIDE_QUEUES


def test_a_lost_task_is_sent_again_and_callers_are_told_while_no_worker_answers(queued, clock):
    assert [ask().status_code for _ in range(3)] == [202] * 3 and len(queued) == 1
    clock.skip(6)
    assert [ask().status_code for _ in range(2)] == [202] * 2 and len(queued) == 2
    clock.skip(25)
    assert ask().json()["code"] == "unavailable" and len(queued) == 3
    tasks.work_out(queued.pop())
    assert ask().status_code == 200


def test_a_hand_that_a_dead_worker_had_begun_is_taken_over(queued, clock):
    ask()
    Analysis.objects.update(worked_at=clock.now)
    tasks.work_out(queued.pop())
    clock.skip(11)
    assert ask().status_code == 202
    tasks.work_out(queued.pop())
    assert ask().status_code == 200


def test_callers_go_on_waiting_while_hard_compiles(queued, clock, monkeypatch):
    bots.warm_up()
    ask(), ask(score="1-1")
    monkeypatch.setattr(bots, "is_warm", lambda: False)
    monkeypatch.setattr(bots, "warm_up", lambda: clock.skip(45))
    during = []
    monkeypatch.setattr(
        "euchre_site.learn.analysis.answers.answer",
        lambda situation: during.append(ask(score="1-1").status_code) or {},
    )
    tasks.work_out(queued[0])
    assert during == [202]


def test_a_hand_that_nobody_waits_for_is_skipped_until_somebody_does(queued, clock):
    ask()
    clock.skip(61)
    tasks.work_out(queued.pop())
    assert Analysis.objects.get().answer is None
    assert answered(queued)["best"]


def test_a_fault_in_the_coach_logs_no_card_and_is_tried_again_later(
    queued, clock, monkeypatch, caplog
):
    def broken(view, seed):
        raise KeyError(view.hand[0])

    with monkeypatch.context() as patch:
        patch.setattr("bots.coach.assess", broken)
        ask()
        tasks.work_out(queued.pop())
    assert "KeyError" in caplog.text and "JH" not in caplog.text
    assert ask().status_code == 503 and not queued
    clock.skip(61)
    assert answered(queued)["best"]


def test_only_new_positions_count_toward_a_callers_and_a_networks_limits(limited, monkeypatch):
    monkeypatch.setattr(services, "NEW_A_CALLER", RateLimitItemPerMinute(2))
    monkeypatch.setattr(services, "NEW_AN_ADDRESS", RateLimitItemPerHour(3))
    ada, bea = guest(), guest("Bea")
    scores = ["1-0", "1-0", "2-0", "3-0", "2-0"]
    assert [ask(ada, score=each).status_code for each in scores] == [202, 202, 202, 429, 202]
    assert ask(bea, score="3-0").status_code == 202
    assert "network can analyze 3" in ask(bea, score="4-0").json()["message"]
    assert ask(bea, score="1-0").status_code == 202
    assert ask(address="127.0.0.2", score="4-0").status_code == 202


def test_a_full_queue_refuses_new_hands_until_there_is_room(limited, queued, monkeypatch):
    monkeypatch.setattr(services, "LONGEST_QUEUE", 2)
    assert [ask(score=f"{n}-0").status_code for n in (1, 2, 3, 1)] == [202, 202, 429, 202]
    tasks.work_out(queued.pop())
    assert ask(score="3-0").status_code == 202


def test_answers_are_deleted_after_a_day(queued, clock):
    answered(queued)
    clock.skip(3600)
    ask(score="1-1")
    clock.skip(23 * 3600 + 1)
    cleanup.delete_expired()
    assert [each.query["score"] for each in Analysis.objects.all()] == ["1-1"]


def opening(cards, **changes):
    """The first bid with these cards, under some other turned card."""
    upcard = next(card for card in Rules().cards if card not in cards)
    return {"hand": ",".join(cards), "upcard": upcard, "moves": ""} | changes


@pytest.mark.parametrize("options", [{"hints": False}, {"rated": True}])
def test_a_hand_held_without_hints_is_refused_to_its_holder_until_it_is_over(queued, options):
    party = Party(**options)
    holder, cards = party.players[1], party.game.hand.deal.hands[1]
    answered(queued, **opening(cards))
    for asked in opening(cards), opening(cards[::-1], seat="2", dealer="1", score="0-9"):
        assert ask(holder, **asked).json()["code"] == "forbidden"
    # A refusal to anyone else would tell them that they had guessed the cards.
    assert ask(party.players[2], **opening(cards)).status_code == 200
    assert ask(holder, **opening(party.game.hand.deal.hands[2])).status_code == 202

    while len(party.game.hand.tricks) < 4:
        party.move()
    assert ask(holder, **opening(cards)).status_code == 403
    while not party.game.scored:
        party.move()
    assert ask(holder, **opening(cards)).status_code == 200


def test_a_dealer_is_refused_the_hand_as_it_is_after_picking_up():
    party = Party(hints=False)
    deal = party.game.hand.deal
    party.move(f"call {deal.upcard[1]}")
    party.move(f"discard {deal.hands[deal.dealer][0]}")
    for cards in party.game.hand.held[deal.dealer], deal.hands[deal.dealer]:
        assert ask(party.players[deal.dealer], **opening(cards)).status_code == 403


def test_waiting_for_an_answer_costs_one_read_and_the_holder_is_still_refused_it(
    django_assert_num_queries,
):
    party = Party(hints=False)
    holder, asked = party.players[1], opening(party.game.hand.deal.hands[1])
    assert ask(holder, **asked).status_code == 403 and not Analysis.objects.exists()
    assert ask(**asked).status_code == 202
    caller, situation = services.Caller(holder, "127.0.0.1"), Situation.parse(LONER | asked)
    with django_assert_num_queries(1):
        assert services.ask(caller, situation) is None
    Analysis.objects.update(answer={"best": "pass"})
    assert ask(holder, **asked).status_code == 403


def test_a_hand_held_at_a_table_with_hints_is_analyzed():
    party = Party(SOLO)
    assert ask(party.host, **opening(party.game.hand.deal.hands[0])).status_code == 202
