"""Bots that follow one another share a write, and each of their moves is still shown by itself."""

import asyncio
import json

import pytest
from msgspec.structs import replace

import bots
import tables
from bots import tasks
from euchre import Move, Rules
from tables.domain import play
from tables.domain.enums import By
from tables.domain.policy import Policy
from tables.infra import hub
from tables.sockets.room import TableRoom
from tables.store import cache, rows
from tables.store.commit import commit, commit_all, request
from tests.tables.party import SOLO, Party, frame, from_the_database

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("lost_tasks")]


def person_first():
    party = Party(SOLO, rules=Rules(hands=3))
    while party.game.turn != 0:
        party = Party(SOLO, rules=Rules(hands=3))
    return party


@pytest.fixture
def party():
    """The person has passed, and three bots are next."""
    party = person_first()
    party.move("pass")
    return party


def refusal(turn_id, choose):
    return tables.play_bot_turns([turn_id], choose)[turn_id.code].code


def pass_together(parties):
    commit_all(
        [
            request(each.code, play.person_moves, each.host, each.table.turn_id, "pass")
            for each in parties
        ]
    )


def passing(turn):
    return Move.parse("pass"), By.BOT


def as_medium(turn):
    return bots.choose("medium", turn.view), By.BOT


class Socket:
    shown = True

    def __init__(self, player_id):
        self.player_id, self.states = player_id, []

    async def show(self, frames):
        self.states.append(json.loads(frames.whole(self.player_id)))


@pytest.mark.parametrize("another_process", [False, True])
def test_three_moves_are_one_write_and_three_states(party, monkeypatch, another_process):
    before, events, writes, save = party.table, [], [], rows.save
    monkeypatch.setattr(hub, "publish", lambda *sent: events.extend(event for _, event in sent))
    monkeypatch.setattr(rows, "save", lambda changes: writes.append(changes) or save(changes))
    assert tables.play_bot_turns([before.turn_id], passing) == {}
    [event], stored = events, from_the_database(party.code)
    assert (len(writes), stored.log.seq, stored.log) == (1, 4, party.table.log)

    if another_process:
        event = TableRoom.decoder.decode(event.encode())
        cache.forget(party.code)
        cache.put(before)
    room, socket = TableRoom(party.code), Socket(party.host)
    room.members.add(socket)
    asyncio.run(room.on_event(event))
    assert [
        (state["seq"], state["table"]["version"] - before.version, state["view"]["turn"])
        for state in socket.states
    ] == [(2, 1, 2), (3, 2, 3), (4, 3, 0)]
    assert socket.states[-1] == json.loads(frame(stored, party.host))
    assert cache.get(party.code) == stored


def test_a_run_is_dropped_whole_if_its_first_turn_was_played_meanwhile(party):
    first = party.table.turn_id

    def beaten_to_it(turn):
        if turn.id == first:
            commit(party.code, play.bot_moves, first, Move.parse("pass"), By.FALLBACK)
        return passing(turn)

    assert refusal(first, beaten_to_it) == "stale"
    assert party.table.log.by == (("person", "fallback"),)


def test_a_run_stops_if_the_table_pauses_while_the_bots_think(party):
    def deserted(turn):
        party.hang_up[0]()
        return passing(turn)

    assert refusal(party.table.turn_id, deserted) == "stale"
    assert party.seq == 1


def test_an_illegal_move_is_refused_and_those_before_it_stand(party):
    def careless(turn):
        return (Move.parse("play 9S"), By.BOT) if turn.view.seat == 3 else passing(turn)

    assert refusal(party.table.turn_id, careless) == "illegal"
    assert from_the_database(party.code).log.seq == 3


def test_runs_go_on_from_hand_to_hand_and_to_the_end_of_the_match(party):
    while (table := party.table).in_play:
        assert from_the_database(party.code) == table
        if table.bot_on_turn:
            assert tables.play_bot_turns([table.turn_id], as_medium) == {}
            assert not party.table.bot_on_turn
        else:
            party.move()
    assert party.game.over


def test_tables_share_a_task_and_a_write_and_one_that_moved_on_stops_no_other(
    lost_tasks, monkeypatch
):
    parties, writes, save = [person_first() for _ in range(3)], [], rows.save
    lost_tasks.clear()
    pass_together(parties)
    [task] = lost_tasks
    parties[0].move("pass")
    for each in parties:
        cache.forget(each.code)
    monkeypatch.setattr(tasks, "_choose", passing)
    monkeypatch.setattr(rows, "save", lambda changes: writes.append(changes) or save(changes))
    tasks.play_turns(*json.loads(json.dumps(task)))
    assert [from_the_database(each.code).log.seq for each in parties] == [2, 4, 4]
    assert len(writes) == 1


def test_a_duplicate_table_which_waits_for_hard_has_a_task_of_its_own(lost_tasks):
    parties = [person_first(), person_first()]
    commit(parties[0].code, lambda table, _: replace(table, policy=Policy(duplicate=True)))
    lost_tasks.clear()
    pass_together(parties)
    assert sorted(lost_tasks) == sorted(each.table.turn_id for each in parties)
