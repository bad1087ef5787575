"""A restart or a lost task changes nothing at the table."""

import signal
from contextlib import ExitStack

import pytest

from tests.support.audit import movers, replay
from tests.support.client import Client, play
from tests.support.process import wait_until
from tests.support.server import Server


@pytest.fixture(scope="module")
def own_production():
    with Server(production=True) as server:
        yield server


@pytest.fixture(params=["embedded", "production"])
def own_server(request):
    if request.param == "production":
        yield request.getfixturevalue("own_production")
    else:
        with Server() as server:
            yield server


def shown(sockets):
    return [{key: each.state[key] for key in ("seat", "match", "seq", "view")} for each in sockets]


def in_trick_three(state):
    return sum(made["move"].startswith("play") for made in state["view"]["moves"]) == 10


def test_a_restart_after_the_deal_or_in_trick_three_keeps_the_cards_and_the_turn(own_server):
    with ExitStack() as stack:
        names = "Ada", "Ben", "Cy", "Dot"
        people = [stack.enter_context(Client(own_server.url, name)) for name in names]
        code = people[0].make_table(["me", "open", "open", "open"], rules={"target": 1})
        sockets = [person.connect(code) for person in people]
        for seat in 1, 2, 3:
            sockets[seat].sit(seat)
        match = sockets[0].start()["match"]

        for moment, end in (lambda state: True, own_server.kill), (in_trick_three, own_server.stop):
            assert moment(play(*sockets, until=moment))
            before, version = shown(sockets), sockets[0].state["table"]["version"]
            end()
            own_server.start()
            sockets = [person.connect(code) for person in people]
            assert shown(sockets) == before
            assert sockets[0].state["table"]["version"] >= version

        play(*sockets)
        record = people[0].record(match)
    replay(record)
    assert movers(record) == [{"person"}] * 4
    assert "Traceback" not in own_server.log


def test_a_bot_turn_whose_task_was_lost_is_given_to_the_worker_again(own_production):
    server, [worker] = own_production, own_production.workers
    with Client(server.url) as ada, server.redis.connect() as broker:
        # A long match, so that Ada is sure to have a bid before it ends.
        table = ada.connect(ada.make_table(rules={"target": 25}))
        table.start()
        play(table, until=lambda state: "pass" in state["view"]["legal"])
        previous = table.view["previous"]

        worker.send_signal(signal.SIGSTOP)
        try:
            # Until its last poll runs out, Redis would hand the task straight to the worker.
            wait_until(lambda: not broker.info()["blocked_clients"], "the worker's poll to end")
            table.move("pass")
            queues = wait_until(lambda: list(broker.scan_iter(_type="list")), "the bot's task")
            broker.delete(*queues)
        finally:
            worker.send_signal(signal.SIGCONT)

        play(table, until=lambda state: state["view"]["previous"] != previous)
    scored = [state["view"]["previous"] for state in table.states if state["view"]]
    assert movers({"hands": list(filter(None, scored))}) == [{"person"}, {"bot"}, {"bot"}, {"bot"}]
