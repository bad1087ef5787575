"""A person who walks away from a table with no clock."""

import pytest

from tables.domain import play, presence, stalls
from tables.store.commit import commit
from tests.tables.party import SOLO, Party, guest, person_moves, race, refusal

pytestmark = pytest.mark.django_db


def waiting_for(position, **options):
    party = Party(**options)
    party.play_until(lambda game: game.turn == position)
    return party


@pytest.mark.parametrize("command", [stalls.nudge, stalls.stand_in])
def test_only_the_host_acts_and_only_after_a_minute(clock, command):
    party = waiting_for(1)
    clock.run(59)
    assert not party.state()["table"]["stalled"]
    assert refusal(commit, party.code, command, party.host, 1) == "forbidden"
    clock.run(1)
    assert party.state()["table"]["stalled"]
    assert refusal(commit, party.code, command, party.players[2], 1) == "forbidden"
    assert refusal(commit, party.code, command, party.host, 2) == "stale"
    assert refusal(commit, party.code, command, party.host, 1) is None


def test_a_nudge_shows_once_and_for_that_turn_only(clock):
    party = waiting_for(1)
    clock.run(60)
    once = commit(party.code, stalls.nudge, party.host, 1)
    assert commit(party.code, stalls.nudge, party.host, 1) == once
    assert [party.seat(n)["nudged"] for n in range(4)] == [False, True, False, False]
    party.move()
    table = party.state()["table"]
    assert not (table["stalled"] or any(seat["nudged"] for seat in table["seats"]))


def test_a_bot_plays_until_the_person_is_back(clock, lost_tasks):
    party = waiting_for(1)
    clock.run(60)
    commit(party.code, stalls.stand_in, party.host, 1)
    clock.run(2)
    assert (party.seat(1)["stand_in"], lost_tasks) == ("idle", [party.table.turn_id])
    commit(party.code, presence.come_back, party.players[1])
    assert party.seat(1)["stand_in"] is None
    assert refusal(commit, party.code, stalls.stand_in, party.host, 1) == "forbidden"


def test_anyone_seated_acts_on_the_hosts_turn_and_while_a_bot_plays_for_the_host(clock):
    party = waiting_for(0)
    clock.run(60)
    assert refusal(commit, party.code, stalls.stand_in, guest(), 0) == "forbidden"
    commit(party.code, stalls.stand_in, party.players[2], 0)
    party.play_until(lambda game: game.turn == 1)
    clock.run(60)
    assert refusal(commit, party.code, stalls.stand_in, party.players[2], 1) is None


def test_a_table_with_a_clock_leaves_it_to_the_clock(clock):
    party = waiting_for(1, turn_seconds=300)
    clock.run(60)
    assert not party.state()["table"]["stalled"]
    assert refusal(commit, party.code, stalls.stand_in, party.host, 1) == "forbidden"


def test_moves_do_not_move_the_sweepers_next_visit(clock):
    party = Party()
    before = party.table
    for _ in range(4):
        clock.run(5)
        party.move()
    assert (party.table.due_at, party.table.revision) == (before.due_at, before.revision + 4)


def test_someone_alone_with_bots_may_think_for_as_long_as_they_like(clock):
    party = waiting_for(0, seats=SOLO)
    clock.run(60)
    assert (party.table.stalled, party.table.due_at) == (False, None)


@pytest.mark.django_db(transaction=True)
def test_a_move_that_races_a_stand_in_is_made_and_its_person_plays_on(clock):
    party = waiting_for(1)
    clock.run(60)
    turn = play.turn_at(party.table)
    moved, _ = race(
        (person_moves, turn.player_id, turn.id, str(turn.view.legal[0])),
        (commit, party.code, stalls.stand_in, party.host, 1),
    )
    assert (moved, party.seq, party.seat(1)["stand_in"]) == (None, turn.id.seq + 1, None)
