"""A running site, as met by people who should get nothing from it, and by bad input."""

import json
import subprocess
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre import IllegalMove, Match
from tables.infra.refusals import Refusal
from tables.sockets import protocol
from tests.support.client import Client
from tests.support.server import EUCHRE, Server

TOKEN = "for-prometheus"
KINDS = [kind.__struct_config__.tag for kind in get_args(protocol.Incoming)]


@pytest.fixture(scope="module")
def site():
    with Server(production=True, env={"EUCHRE_METRICS_TOKEN": TOKEN}) as server:
        yield server


def test_the_deploy_check_is_clean_behind_https(site, monkeypatch):
    monkeypatch.setitem(site.env, "EUCHRE_SITE_URL", "https://euchre.example")
    done = site.manage("check", "--deploy", "--fail-level", "WARNING")
    assert done.returncode == 0, done.stderr


def test_metrics_need_their_token(site):
    visitor = Client(site.url)
    assert visitor.get("/metrics").status_code == 404
    text = visitor.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    assert 'euchre_tables{status="playing"}' in text and "euchre_move_seconds_count" in text


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(site, tmp_path):
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    command = [
        EUCHRE.with_name("schemathesis"),
        "run",
        f"{site.url}/api/v1/schema/",
        "--checks",
        checks,
    ]
    command += ["--header", f"Authorization: Bearer {Client(site.url).token}", "--seed", "1"]
    command += ["--max-examples", "10", "--phases", "coverage,fuzzing"]
    env = site.env | {"no_proxy": "*"}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:]
    assert "Traceback" not in site.log


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)
FIELDS = "seat match seq move text value to player locked open hints"
FRAMES = st.fixed_dictionaries(
    {"type": st.sampled_from(KINDS)},
    optional=dict.fromkeys(FIELDS.split(), VALUES),
).map(json.dumps)
WORDS = st.sampled_from(["pass", "call", "play", "swap", "alone", "H", "N", "9C", "BB", "\0", "²"])


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(FRAMES | st.text(), st.lists(WORDS | st.text(max_size=3), max_size=5).map(" ".join))
def test_any_frame_or_move_is_read_or_refused_in_words(frame, move):
    try:
        assert isinstance(protocol.read(frame), protocol.Message)
    except Refusal as refusal:
        assert refusal.code == "bad_message" and refusal.message.encode()
    try:
        assert Match().deal().apply(move).hand.moves
    except IllegalMove as fault:
        assert str(fault).encode()


def test_no_message_from_a_stranger_a_spectator_or_another_seat_changes_the_game(site):
    people = [Client(site.url) for _ in range(3)]
    code = people[0].make_table(["me", "open", "open", "open"])
    sockets = [person.connect(code) for person in people]
    extras = [Client(site.url).connect(code) for _ in range(2)]
    for seat, socket in enumerate([sockets[1], *extras], 1):
        socket.sit(seat)
    state = sockets[0].start()
    turn = state["view"]["turn"]
    seated = [sockets[0], sockets[1], *extras]
    other = next(each for seat, each in enumerate(seated) if seat not in (0, turn))
    outsiders = {
        "stranger": Client(site.url, None).connect(code),
        "spectator": sockets[2],
        "other": other,
    }
    fields = {"seat": turn, "to": "easy", "value": "x", "text": "Hello", "move": "pass"}
    fields |= {"match": state["match"], "seq": 0, "url": "https://zoom.us/j/1"}
    fields |= {"player": state["table"]["seats"][turn]["player"]}
    fields |= {"locked": False, "open": True, "hints": False}
    allowed = {
        "stranger": {"ping"},
        "spectator": {"ping", "chat"},
        "other": {"ping", "chat", "back"},
    }
    for who, socket in outsiders.items():
        for kind in set(KINDS) - allowed[who] - ({"leave"} if who == "other" else set()):
            socket.send(kind, **fields | ({"to": (turn + 1) % 4} if kind == "move_seat" else {}))
            assert socket.receive("error")["code"] in ("forbidden", "stale", "not_your_turn"), kind
    after = people[0].connect(code).state
    assert after["view"] == state["view"]
    for field in "seats", "locked", "visibility", "hints", "removed":
        assert after["table"][field] == state["table"][field]
    assert [each["id"] for each in after["table"]["visitors"]] == [sockets[2].state["player"]]
    for who in "stranger", "spectator":
        assert not any(each["table"]["visitors"] for each in outsiders[who].states)
    for person in people:
        person.close()
