"""One thing happens in the middle of another."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from euchre_site.moderation import bans
from tables.domain import play, seating
from tables.infra import hub
from tables.store import cache, load
from tables.store.commit import commit
from tables.upkeep import connections
from tests.tables.party import Party, connect, person_moves, refusal

pytestmark = pytest.mark.django_db


def test_a_resent_state_never_pairs_old_seats_with_a_new_deal(monkeypatch):
    party, real = Party(), load._SEATS

    def leave_and_deal_meanwhile(self, *where):
        monkeypatch.setattr(load, "_SEATS", real)
        seats = real.among(*where)
        commit(party.code, seating.leave, party.players[1])
        party.play_until(lambda game: game.scored)
        return seats

    cache.forget(party.code)
    monkeypatch.setattr(load, "_SEATS", type("Late", (), {"among": leave_and_deal_meanwhile})())
    state = party.state(party.players[1])
    assert (state["seat"], state["view"]["hand"]) == (None, [])


def test_a_socket_that_was_still_opening_at_a_ban_is_ended_too():
    party = Party()
    party.hang_up[1]()
    bans.ban(party.players[1])
    connect(party.code, party.players[1])
    assert len(connections.revoked(hub.PROCESS_ID)) == 1


def test_a_move_on_a_table_that_another_process_has_changed_is_judged_afresh():
    party = Party()
    turn = play.turn_at(party.table)
    with in_another_process(party):
        commit(party.code, seating.leave, turn.player_id)
    assert refusal(person_moves, turn.player_id, turn.id, "pass") == "forbidden"
    assert party.seq == 0


@contextmanager
def in_another_process(party):
    """This one remembers nothing of what is done meanwhile."""
    remembered = party.table
    yield
    cache.forget(party.code)
    cache.put(remembered)


def test_moves_made_by_another_process_are_caught_up_without_reading_the_seats():
    party = Party()
    with in_another_process(party):
        party.move("pass")
        party.move("pass")
        turn, version = play.turn_at(party.table), party.table.version
    with CaptureQueriesContext(connection) as made:
        person_moves(turn.player_id, turn.id, "pass")
    assert not any("tables_seat" in query["sql"] for query in made)
    assert (party.seq, party.table.version) == (3, version + 1)


def test_a_timeout_in_another_process_is_forgiven_by_the_next_move_here(clock):
    party = Party(turn_seconds=10)
    slow = party.game.turn
    with in_another_process(party):
        clock.run(20)
        party.play_until(lambda game: game.turn == slow)
        turn = play.turn_at(party.table)
        assert party.table.seats[slow].timeouts == 1
    person_moves(turn.player_id, turn.id, str(turn.view.legal[0]))
    assert party.table.seats[slow].timeouts == 0


def test_a_leaver_cannot_move_on_the_strength_of_a_guess():
    party = Party()
    with in_another_process(party):
        party.move("pass")
        turn = play.turn_at(party.table)
        commit(party.code, seating.leave, turn.player_id)
    assert refusal(person_moves, turn.player_id, turn.id, "pass") == "forbidden"
    assert party.seq == 1
