import pytest

import tables
from bots import tasks
from euchre import Rules
from tables.domain import hosting, seating
from tables.store.commit import commit
from tests.tables.party import Party, connect, guest, refusal

pytestmark = pytest.mark.django_db

ALONE = ("person", "easy", "easy", "easy")
MINUTE, DAY = 60, 24 * 60 * 60


def test_a_bot_stands_in_after_thirty_seconds_and_stops_when_the_person_returns(clock, lost_tasks):
    party = Party()
    party.play_until(lambda game: game.hand.phase == "play")
    seat = party.game.turn
    party.hang_up[seat]()
    clock.run(29)
    assert (party.seat(seat)["stand_in"], lost_tasks) == (None, [])
    clock.run(1)
    assert party.seat(seat)["stand_in"] == "away"
    tasks.play_turns(*lost_tasks.pop())
    party.reconnect(seat)
    state = party.state(party.players[seat])
    assert (state["seat"], len(state["view"]["hand"])) == (seat, 4)
    party.play_until(lambda game: game.turn == seat)
    clock.run(60)
    assert (party.game.turn, party.seat(seat)["stand_in"], lost_tasks) == (seat, None, [])


def test_a_stand_ins_answer_is_dropped_if_the_person_is_back_by_then(clock, lost_tasks):
    party = Party()
    seat = party.game.turn
    party.hang_up[seat]()
    clock.run(30)
    party.reconnect(seat)
    tasks.play_turns(*lost_tasks.pop())
    assert party.seq == 0


def test_with_nobody_there_neither_bots_nor_the_clock_move(clock, lost_tasks):
    party = Party(ALONE, turn_seconds=30)
    party.play_until(lambda game: game.turn == 0)
    clock.run(20)
    seq, left = party.seq, party.state()["table"]["time_left"]
    party.hang_up[0]()
    clock.run(DAY)
    assert party.state()["table"]["paused"]
    party.reconnect(0)
    table = party.state()["table"]
    assert (party.seq, table["time_left"], table["paused"]) == (seq, left, False)


def test_a_bots_turn_waits_out_a_pause(clock, lost_tasks):
    party = Party(ALONE)
    party.play_until(lambda game: game.turn != 0)
    party.hang_up[0]()
    turn = party.table.turn_id
    tasks.play_turns(*turn)
    clock.run(DAY)
    lost_tasks.clear()
    party.reconnect(0)
    assert lost_tasks == [turn]


def test_a_lone_idle_person_finds_the_table_waiting_on_their_turn(clock):
    party = Party(ALONE, turn_seconds=5)
    for _ in range(12):
        clock.run(15)
    seq, state = party.seq, party.state(party.host)
    assert state["table"]["paused"] and state["view"]["legal"]
    clock.run(DAY)
    assert party.seq == seq
    party.move()
    assert not party.state()["table"]["paused"]


def test_when_one_returns_from_a_pause_the_others_get_their_thirty_seconds(clock):
    party = Party(("person", "person", "easy", "easy"))
    party.play_until(lambda game: game.turn == 0)
    party.hang_up[0]()
    party.hang_up[1]()
    clock.run(DAY)
    party.reconnect(0)
    clock.run(29)
    assert party.seat(1)["stand_in"] is None
    clock.run(1)
    assert party.seat(1)["stand_in"] == "away"


@pytest.mark.parametrize("start", [True, False])
@pytest.mark.parametrize(("visibility", "kept"), [("public", 10 * MINUTE), ("private", 7 * DAY)])
def test_a_deserted_table_closes_by_itself(clock, visibility, kept, start):
    party = Party(ALONE, visibility=visibility, start=start)
    party.hang_up[0]()
    clock.run(kept - 1)
    assert tables.is_open(party.code)
    clock.run(1)
    assert not tables.is_open(party.code)


def test_a_newcomer_takes_over_a_bots_seat_at_the_next_deal():
    party, newcomer = Party(ALONE, visibility="public", rules=Rules(target=5)), guest("New")
    connect(party.code, newcomer)
    commit(party.code, seating.sit, newcomer, 1)
    state = party.state(newcomer)
    assert (state["seat"], state["view"]["hand"]) == (None, [])
    assert refusal(commit, party.code, seating.sit, guest(), 1) == "seat_taken"
    party.play_until(lambda game: game.scored)
    assert party.state(newcomer)["seat"] == 1
    record = tables.record_of(party.finish()).to_json()
    assert [hand[1]["kind"] for hand in record["holders"][:2]] == ["bot", "human"]
    assert record["seats"][1]["name"] == "New"


def test_a_claim_lapses_if_the_newcomer_has_gone(clock):
    party, newcomer = Party(ALONE, visibility="public"), guest()
    commit(party.code, seating.sit, newcomer, 1)
    party.play_until(lambda game: game.scored)
    clock.run(10)
    assert (party.seat(1)["kind"], party.seat(1)["claimant"]) == ("bot", None)


def test_nobody_takes_over_at_a_private_table_or_from_a_person_who_is_away(clock):
    assert refusal(commit, Party(ALONE).code, seating.sit, guest(), 1) == "forbidden"
    party = Party(visibility="public", turn_seconds=None)
    party.hang_up[1]()
    clock.run(10 * MINUTE)
    assert refusal(commit, party.code, seating.sit, guest(), 1) == "seat_taken"


def test_a_host_who_drops_out_hands_over_and_is_host_again_on_returning(clock):
    party = Party(("person", "person", "open", "open"), start=False)
    party.hang_up[0]()
    clock.run(9)
    assert party.state()["table"]["host"] == 0
    clock.run(1)
    assert party.state(party.players[1])["is_host"]
    party.reconnect(0)
    assert refusal(commit, party.code, hosting.start, party.host) is None


@pytest.mark.parametrize(("visibility", "kind"), [("public", "open"), ("private", "human")])
def test_only_a_public_waiting_table_frees_an_abandoned_seat(clock, visibility, kind):
    party = Party(start=False, visibility=visibility)
    party.hang_up[3]()
    clock.run(2 * MINUTE)
    assert party.seat(3)["kind"] == kind


def test_a_table_is_not_deserted_while_its_host_watches_without_a_seat(clock):
    party = Party(("open",) * 4, visibility="public", start=False)
    hang_up = connect(party.code, party.host)
    clock.run(DAY)
    assert tables.is_open(party.code)
    hang_up()
    clock.run(10 * MINUTE)
    assert not tables.is_open(party.code)


def test_a_bot_that_takes_over_in_mid_turn_is_not_already_overdue(clock, lost_tasks):
    party = Party()
    clock.run(20)
    commit(party.code, seating.leave, party.players[party.game.turn])
    clock.run(1)
    assert (party.seq, len(lost_tasks)) == (0, 1)


def test_leaving_everywhere_withdraws_a_claim_too():
    party, newcomer = Party(ALONE, visibility="public"), guest()
    commit(party.code, seating.sit, newcomer, 1)
    tables.leave_everywhere(newcomer)
    assert party.seat(1)["claimant"] is None
