"""One thing happens in the middle of another."""

from contextlib import contextmanager

import pytest

from euchre_site.moderation import bans
from tables import broadcast, log, recent
from tables.services import play, presence, seating
from tests.tables.club import Party, connect, refusal

pytestmark = pytest.mark.django_db


def test_a_resent_state_never_pairs_old_seats_with_a_new_deal(monkeypatch):
    party, load = Party(), log.load

    def leave_and_deal_meanwhile(match):
        monkeypatch.setattr(log, "load", load)
        seating.leave(party.code, party.players[1])
        party.play_until(lambda game: game.scored)
        return load(match)

    monkeypatch.setattr(log, "load", leave_and_deal_meanwhile)
    state = party.state(party.players[1])
    assert (state["seat"], state["view"]["hand"]) == (None, [])


def test_a_socket_that_was_still_opening_at_a_ban_is_ended_too():
    party = Party()
    party.hang_up[1]()
    bans.ban(party.players[1])
    connect(party.code, party.players[1])
    assert len(presence.revoked(broadcast.PROCESS_ID)) == 1


def test_a_move_is_one_write_and_no_read(django_assert_max_num_queries):
    party = Party()
    turn = play.turn_at(party.live)
    with django_assert_max_num_queries(4) as made:
        play.person_moves(turn.player_id, turn.id, "pass")
    assert not any(query["sql"].startswith("SELECT") for query in made.captured_queries)


def test_a_move_on_a_table_that_another_process_has_changed_is_judged_afresh():
    party = Party()
    turn = play.turn_at(party.live)
    with in_another_process(party):
        seating.leave(party.code, turn.player_id)
    assert refusal(play.person_moves, turn.player_id, turn.id, "pass") == "forbidden"
    assert party.seq == 0


@contextmanager
def in_another_process(party):
    """This one remembers nothing of what is done meanwhile."""
    remembered = party.live
    yield
    recent.keep(remembered)
    log.remember(remembered.progress)


def test_moves_made_by_another_process_cost_one_read(django_assert_max_num_queries):
    party = Party()
    with in_another_process(party):
        party.move("pass")
        party.move("pass")
        turn, version = play.turn_at(party.live), party.live.table.version
    with django_assert_max_num_queries(5) as made:
        play.person_moves(turn.player_id, turn.id, "pass")
    assert sum(query["sql"].startswith("SELECT") for query in made.captured_queries) == 1
    assert (party.seq, party.live.table.version) == (3, version + 1)


def test_a_timeout_in_another_process_is_forgiven_by_the_next_move_here(clock):
    party = Party(turn_seconds=10)
    slow = party.game.turn
    with in_another_process(party):
        clock.run(20)
        party.play_until(lambda game: game.turn == slow)
        turn = play.turn_at(party.live)
        assert party.live.seats[slow].timeouts == 1
    play.person_moves(turn.player_id, turn.id, str(turn.view.legal[0]))
    assert party.live.seats[slow].timeouts == 0


def test_a_leaver_cannot_move_on_the_strength_of_a_guess():
    party = Party()
    with in_another_process(party):
        party.move("pass")
        turn = play.turn_at(party.live)
        seating.leave(party.code, turn.player_id)
    assert refusal(play.person_moves, turn.player_id, turn.id, "pass") == "forbidden"
    assert party.seq == 1
