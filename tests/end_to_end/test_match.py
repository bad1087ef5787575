"""Two people and two bots play to ten while a stranger watches, in both ways of running."""

from itertools import pairwise
from types import SimpleNamespace

import pytest

import bots
from tests.support.audit import cards_named, cards_seen, movers, replay
from tests.support.client import Client, finished, play
from tests.support.process import wait_until


def wait_for_hard(server):
    """Until its kernel is loaded, Hard's seat would be played by Medium. A hint says so."""
    with Client(server.url) as client:
        table = client.connect(client.make_table())
        table.start()
        state = play(table, until=lambda state: True)

        def is_warm():
            table.send("hint", match=state["match"], seq=state["seq"])
            return "warms up" not in table.receive("hint")["reason"]

        wait_until(is_warm, "Hard to warm up")


@pytest.fixture(scope="module", params=["embedded", "production"])
def played(request):
    bots.warm_up()
    server = request.getfixturevalue(request.param)
    wait_for_hard(server)
    logged = [len(process.log) for process in server.processes]
    with Client(server.url, "Ada") as ada, Client(server.url, "Ben") as ben:
        code = ada.make_table(["me", "open", "hard", "medium"])
        with Client(server.url, "Cy") as cy:
            sockets = host, friend, _ = ada.connect(code), ben.connect(code), cy.connect(code)
            friend.sit(1)
            match = host.start()["match"]
            play(*sockets, until=lambda state: True)
            live_record = ada.get(f"/api/v1/matches/{match}/")
            play(*sockets)
        return SimpleNamespace(
            log="".join(each.log[at:] for each, at in zip(server.processes, logged, strict=True)),
            server=server,
            sockets=sockets,
            record=ada.record(match),
            live_record=live_record,
        )


def states_in_play(played):
    states = [state for socket in played.sockets for state in socket.states if state["view"]]
    assert {state["seat"] for state in states} == {0, 1, None}
    return states


def test_everyone_is_shown_the_final_score_of_the_record(played):
    assert max(played.record["score"]) >= 10
    for socket in played.sockets:
        assert finished(socket.state)
        assert socket.state["match"] == played.record["id"]
        assert socket.view["score"] == played.record["score"]


def test_the_record_says_who_sat_where(played):
    ada, ben, *others = played.record["seats"]
    assert [(seat["name"], seat["kind"]) for seat in (ada, ben)] == [
        ("Ada", "human"),
        ("Ben", "human"),
    ]
    assert [(seat["kind"], seat["level"]) for seat in others] == [
        ("bot", "hard"),
        ("bot", "medium"),
    ]


def test_the_worker_made_every_bot_move_and_the_fallback_none(played):
    assert movers(played.record) == [{"person"}, {"person"}, {"bot"}, {"bot"}], played.server.log


def test_a_match_has_no_record_while_it_is_live(played):
    assert played.live_record.status_code == 404


def test_every_state_agrees_with_the_record_replayed_by_the_library(played):
    positions = replay(played.record)
    for state in states_in_play(played):
        match, view = positions[state["seq"]], state["view"]
        assert (view["turn"], view["score"]) == (match.turn, list(match.score))
        on_turn = state["seat"] is not None and state["seat"] == match.turn
        assert set(view["legal"]) == (set(map(str, match.legal_moves())) if on_turn else set())
        scored = played.record["hands"][: len(match.scored)]
        assert view["previous"] == (scored[-1] if scored else None)


def test_no_state_names_a_card_that_its_seat_has_not_seen(played):
    for state in states_in_play(played):
        named = cards_named(state)
        assert named >= set(state["view"]["hand"])
        assert named <= cards_seen(played.record, state["seat"], state["seq"]), state


def test_versions_never_fall_and_rise_with_every_move(played):
    for socket in played.sockets:
        for before, after in pairwise(socket.states):
            rise = after["table"]["version"] - before["table"]["version"]
            assert rise >= (0 if after["seq"] == before["seq"] else 1)


def test_no_socket_misses_a_whole_hand(played):
    positions = replay(played.record)
    for socket in played.sockets:
        shown = {len(positions[state["seq"]].scored) for state in socket.states if state["view"]}
        assert shown >= set(range(1, len(played.record["hands"]) + 1))


def test_the_server_logs_no_traceback(played):
    assert "Traceback" not in played.log
