"""Lean frames, put together again by the page's own JavaScript."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from euchre import Rules
from euchre.events import events
from tables.domain.policy import Policy
from tables.sockets.views import Frames
from tests.euchre.positions import random_rules
from tests.support import programs
from tests.tables.versions import NOW, PLAYERS, SPECTATOR, changed, eventful, one_match

CHANGES = Path(__file__).parents[2] / "frontend/static/js/table/changes.js"
APPLY = f"""
import {{ readFileSync }} from "node:fs";
import {{ applyChanges }} from "{CHANGES.as_uri()}";
const states = JSON.parse(readFileSync(0, "utf8")).flatMap((frames) => {{
  let state = null;
  return frames.map((frame) => (state = applyChanges(state, JSON.parse(frame))));
}});
console.log(JSON.stringify(states));
"""


def applied(sockets):
    """The state after each frame of each socket, in one list."""
    node = programs.require(shutil.which("node"), "nodejs")
    command = [node, "--input-type=module", "--eval", APPLY]
    return json.loads(subprocess.check_output(command, input=json.dumps(sockets).encode()))


def every_frames(tables):
    frames = None
    return [frames := Frames(table, NOW, frames) for table in tables]


def sent_to(player, versions):
    befores = [None, *versions]
    return [frames.lean(player, since) for frames, since in zip(versions, befores, strict=False)]


def as_seen_by(seat, told):
    """Events without the cards that scoring a hand reveals, since those depend on when it was."""
    told = json.loads(json.dumps(told))
    for event in told:
        if "hands" in event:
            event["hands"] = [c if at == seat else len(c) for at, c in enumerate(event["hands"])]
            event.pop("bowers", None)
        if event["seat"] != seat and event.get("move", "").startswith(("swap", "discard")):
            event["move"] = event["move"].split()[0]
    return told


def last_two_hands(log, seat):
    score, told = (0, 0), [[]]
    for hand in log.hands:
        told.append(events(hand, seat, score) if hand in log.hands[-2:] else [])
        score = (score[0] + hand.points[0], score[1] + hand.points[1])
    return told[-2:]


@pytest.mark.parametrize("seed", range(4))
def test_lean_frames_add_up_to_the_whole_state_whatever_is_skipped(seed):
    rng = Random(seed)
    matches = [Rules(hands=4, farmers_hand=True, benny=True), random_rules(rng), Rules(hands=1)]
    versions = every_frames(eventful(seed, matches, policy=Policy(watchable=seed != 3)))
    # Each socket gets a share of the versions: from every one, to one in several hands.
    shares = {PLAYERS[0]: 1, PLAYERS[1]: 0.3, PLAYERS[2]: 0.05, PLAYERS[3]: 0.02}
    shares |= {SPECTATOR: 0.3, None: 0.1}
    heard = {who: [v for v in versions if rng.random() < share] for who, share in shares.items()}

    states = applied([sent_to(who, some) for who, some in heard.items()])

    expected = [(who, frames) for who, some in heard.items() for frames in some]
    for state, (who, frames) in zip(states, expected, strict=True):
        told, seat = [state.pop("previous_events"), state.pop("events")], state["seat"]
        assert state == json.loads(frames.whole(who))
        true = last_two_hands(frames.state.log, seat) if state["view"] else [[], []]
        assert [as_seen_by(seat, hand) for hand in told] == [as_seen_by(seat, h) for h in true]


def test_a_version_that_changes_nothing_else_is_sent_as_just_its_number():
    *_, table = list(one_match(0))[:40]
    before = Frames(table, NOW)
    frame = Frames(changed(table), NOW, before).lean(PLAYERS[0], before)
    assert json.loads(frame) == {"type": "changes", "table": {"version": table.version + 1}}


def test_a_match_of_eleven_hands_takes_a_player_less_than_70_kilobytes():
    versions = every_frames(one_match(0, Rules(hands=11), turn_seconds=30))
    assert len("".join(sent_to(PLAYERS[0], versions)).encode()) < 70_000
