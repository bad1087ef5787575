import pytest

from tables.domain import hints
from tables.store.commit import commit
from tests.tables.party import Party, from_the_database, refusal

pytestmark = pytest.mark.django_db


def ask(party):
    table = party.table
    return refusal(commit, party.code, hints.ask, table.on_turn.player_id, table.turn_id)


def test_the_table_sees_a_hint_once_a_turn_until_the_hand_is_over():
    party = Party()
    party.play_until(lambda game: game.hand.phase == "play")
    seat = party.game.turn
    assert (ask(party), ask(party), party.seat(seat)["hints"]) == (None, None, 1)
    party.move()
    party.play_until(lambda game: game.turn == seat)
    ask(party)
    assert [party.seat(n)["hints"] for n in range(4)] == [2 * (n == seat) for n in range(4)]
    assert party.table == from_the_database(party.code)
    party.play_until(lambda game: game.scored)
    assert party.seat(seat)["hints"] == 0


def test_the_host_turns_hints_on_and_off_in_mid_match():
    party = Party(hints=False)
    assert ask(party) == "forbidden"
    assert refusal(commit, party.code, hints.set_hints, party.players[1], True) == "forbidden"
    commit(party.code, hints.set_hints, party.host, True)
    assert ask(party) is None
    commit(party.code, hints.set_hints, party.host, False)
    assert (ask(party), party.state()["table"]["hints"]) == ("forbidden", False)


def test_a_rated_table_never_has_hints():
    party = Party(rated=True)
    assert refusal(commit, party.code, hints.set_hints, party.host, True) == "forbidden"
