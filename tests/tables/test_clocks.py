import pytest

from bots import tasks
from euchre import Rules
from tables.domain import hosting, presence
from tables.models import Move
from tables.store.commit import commit
from tables.upkeep import sweeper
from tests.tables.party import Party, person_moves, race, refusal, sweep

pytestmark = pytest.mark.django_db

# The first turn of a hand has the whole allowance.
FIRST_TURN = 36


@pytest.fixture
def party(clock):
    return Party(turn_seconds=30)


def time_left(party):
    return party.state()["table"]["time_left"]


def made_by():
    return list(Move.objects.order_by("seq").values_list("by", flat=True))


def time_out_twice(party, clock):
    """Gives the seat that did. The others pass, so its next turn is in round two."""
    idle = party.game.turn
    for _ in range(2):
        party.play_until(lambda game: game.turn == idle)
        clock.run(FIRST_TURN)
    return idle


@pytest.mark.parametrize(
    ("options", "seconds"),
    [
        ({}, None),
        ({"visibility": "public"}, 30),
        ({"visibility": "public", "turn_seconds": None}, None),
        ({"turn_seconds": 5}, 5),
    ],
)
def test_public_tables_have_a_clock_and_private_ones_none_unless_told(options, seconds):
    assert Party(start=False, **options).state()["table"]["turn_seconds"] == seconds


def test_the_allowance_is_for_the_moves_since_ones_last_turn(party):
    assert time_left(party) == FIRST_TURN
    for _ in range(4):
        party.move("pass")
    assert time_left(party) == pytest.approx(30 + 3 * 0.75, abs=0.06)


def test_a_reload_neither_resets_nor_shortens_the_clock(party, clock):
    seat = party.game.turn
    clock.run(FIRST_TURN - 10)
    party.hang_up[seat]()
    party.reconnect(seat)
    assert time_left(party) == 10


def test_a_timeout_makes_that_one_move(party, clock):
    seat = party.game.turn
    clock.run(FIRST_TURN - 1)
    assert made_by() == []
    clock.run(1)
    clock.run(1)
    assert (made_by(), party.seat(seat)["stand_in"]) == (["fallback"], None)


def test_after_two_timeouts_in_a_row_a_bot_stands_in_until_the_person_is_back(party, clock):
    idle = time_out_twice(party, clock)
    assert (party.seat(idle)["stand_in"], party.seat(idle)["connected"]) == ("idle", True)
    party.hang_up[idle]()
    party.reconnect(idle)
    assert party.seat(idle)["stand_in"] == "idle"
    commit(party.code, presence.come_back, party.players[idle])
    assert party.seat(idle)["stand_in"] is None


def test_a_move_between_two_timeouts_breaks_the_run(party, clock):
    seat = party.game.turn
    clock.run(FIRST_TURN)
    party.play_until(lambda game: game.turn == seat)
    party.move()
    party.play_until(lambda game: game.turn == seat)
    clock.run(FIRST_TURN)
    assert (made_by().count("fallback"), party.seat(seat)["stand_in"]) == (2, None)


def test_a_stand_in_leaves_a_moment_in_which_any_move_takes_the_seat_back(party, clock, lost_tasks):
    idle = time_out_twice(party, clock)
    party.play_until(lambda game: game.turn == idle)
    legal = party.state(party.players[idle])["view"]["legal"]
    assert not lost_tasks
    person_moves(party.players[idle], party.table.turn_id, legal[0])
    assert (made_by()[-1], party.seat(idle)["stand_in"]) == ("person", None)


def test_a_move_that_the_stand_in_beat_is_stale_but_takes_the_seat_back(party, clock, lost_tasks):
    idle = time_out_twice(party, clock)
    party.play_until(lambda game: game.turn == idle)
    turn, legal = party.table.turn_id, party.game.legal_moves()
    clock.run(2)
    tasks.play_turns(*lost_tasks[0])
    assert refusal(person_moves, party.players[idle], turn, str(legal[0])) == "stale"
    assert (made_by()[-1], party.seat(idle)["stand_in"]) == ("bot", None)


@pytest.mark.django_db(transaction=True)
def test_a_timeout_and_the_persons_own_move_together_make_one_move(party, clock):
    for seq in range(1, 7):
        player, turn = party.players[party.game.turn], party.table.turn_id
        move = str(party.game.legal_moves()[0])
        commit(party.code, presence.come_back, player)
        clock.skip(FIRST_TURN)
        race((person_moves, player, turn, move), *[(sweeper.act_on_deadlines, [party.code])] * 2)
        assert party.seq == seq


def test_a_timer_from_the_last_match_does_nothing_after_a_rematch(clock):
    party = Party(turn_seconds=30, rules=Rules(target=1))
    party.finish()
    clock.run(FIRST_TURN - 1)
    commit(party.code, hosting.start, party.host)
    clock.run(2)
    sweeper.act_on_deadlines([party.code])
    assert party.seq == 0


def test_nobody_is_charged_for_time_that_the_server_was_down(party, clock):
    clock.run(FIRST_TURN - 10)
    clock.skip(3600)
    sweep()
    assert made_by() == []
    assert 10 <= time_left(party) <= 20
    clock.run(21)
    assert made_by() == ["fallback"]
