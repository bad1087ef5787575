"""No one table, visitor or fault holds up the rest."""

import asyncio
import logging
from datetime import timedelta

import pytest
from django.db.models.functions import Now

import bots
import tables
from bots import tasks
from tables.domain import play
from tables.infra import hub, scheduler
from tables.models import LastSweep, Match, Move, Outage, Process, Table
from tables.store import cache
from tables.store import clock as site_clock
from tables.upkeep import outages, sweeper
from tests.tables.party import Party, connect, refusal

pytestmark = pytest.mark.django_db

BOTS = ("easy",) * 4
ALONE = ("person", "hard", "hard", "hard")


def made_by():
    return list(Move.objects.order_by("seq").values_list("by", flat=True))


@pytest.mark.parametrize("watcher", ["its host", "a stranger"])
def test_a_table_of_bots_moves_at_a_watching_pace_and_only_while_watched(
    clock, lost_tasks, watcher
):
    party = Party(BOTS)
    clock.run(60)
    assert (party.seq, lost_tasks, party.state()["table"]["paused"]) == (0, [], True)
    hang_up = connect(party.code, party.host if watcher == "its host" else None)
    for seq in range(1, 4):
        clock.run(0.5)
        assert not lost_tasks
        clock.run(0.1)
        tasks.play_paced_turn(*lost_tasks.pop())
        assert party.seq == seq
    hang_up()
    clock.run(60)
    assert (party.seq, lost_tasks) == (3, [])


def test_with_no_worker_a_sweep_makes_one_move_for_a_table_of_bots(clock, lost_tasks):
    party = Party(BOTS)
    connect(party.code, party.host)
    clock.run(60)
    assert made_by() == ["fallback"]
    clock.run(0.6)
    tasks.play_paced_turn(*lost_tasks.pop())
    assert made_by() == ["fallback", "bot"]


def test_peoples_tables_are_swept_before_tables_of_bots(clock, lost_tasks):
    watched = Party(BOTS)
    connect(watched.code, watched.host)
    people = Party(turn_seconds=5)
    clock.skip(20)
    assert [row["code"] for row in sweeper._DUE.where("1 = 1")] == [people.code, watched.code]


def test_with_no_worker_a_stand_in_takes_half_a_second_after_its_first_turn(clock, lost_tasks):
    party = Party()
    away = party.game.turn
    party.hang_up[away]()
    clock.run(30)
    clock.run(6)
    assert made_by() == ["fallback"]
    party.play_until(lambda game: game.turn == away)
    seq = party.seq
    clock.run(0.5)
    assert party.seq > seq


def test_a_turn_that_no_worker_answers_is_sent_ever_more_seldom(clock, lost_tasks):
    spec = tables.TableSpec(
        occupants=[Party(start=False).host, *[tables.Level.EASY] * 3],
        policy=tables.Policy(duplicate=True),
        head_start=tables.HeadStart(),
    )
    party = Party.at(tables.open_table(spec).code, spec.occupants[0])
    party.play_until(lambda game: game.turn != 0)
    lost_tasks.clear()
    for _ in range(50):
        clock.run(2)
    assert len(lost_tasks) == 6


def test_medium_playing_for_a_cold_hard_is_a_fallback_but_no_missed_worker(lost_tasks, monkeypatch):
    monkeypatch.setattr(bots, "is_warm", lambda: False)
    party = Party(ALONE)
    party.play_until(lambda game: game.turn != 0)
    seq = party.seq
    tasks.play_turns(*party.table.turn_id)
    assert (set(made_by()[seq:]), party.table.worker_missed) == ({"fallback"}, False)


def test_a_hint_is_searched_for_once_and_a_cold_ones_answer_is_not_kept(monkeypatch):
    party, searches, given = Party(), [], []

    def advise(view, seed):
        searches.append(view)
        return bots.Advice(view.legal[0], "A reason.")

    monkeypatch.setattr(bots, "advise", advise)
    monkeypatch.setattr(tables, "give_hint", lambda turn, move, reason: given.append(reason))
    for warm in (False, True, True, True):
        monkeypatch.setattr(bots, "is_warm", lambda warm=warm: warm)
        tasks.give_hint(*party.table.turn_id)
    assert "warms up" in given[0]
    assert (given[1:], len(searches)) == (["A reason."] * 3, 1)


def test_an_unattended_rated_match_is_forfeited_in_ten_minutes_even_if_private(clock):
    party = Party(ALONE, rated=True)
    party.hang_up[0]()
    clock.run(10 * 60)
    assert Match.objects.get().ending == "deserted"


@pytest.fixture(params=["an illegal move", "a missing move"])
def damaged(request, clock):
    party = Party(turn_seconds=10)
    party.move("pass")
    party.move("pass")
    last = Move.objects.filter(seq=1)
    last.delete() if request.param == "a missing move" else last.update(text="play 7C")
    cache.forget(party.code)
    return party


def test_a_match_that_cannot_be_replayed_is_set_aside_and_the_operator_told(damaged, clock, caplog):
    other = Party(turn_seconds=10)
    for _ in range(3):
        clock.run(20)
    assert caplog.text.count(f"Table {damaged.code} is set aside") == 1
    assert "7C" not in caplog.text
    assert other.seq == 3
    assert refusal(connect, damaged.code, damaged.host) == "not_found"


@pytest.mark.parametrize("by", ["the operator", "a player who leaves"])
def test_the_table_of_a_match_that_cannot_be_replayed_can_be_closed(damaged, by):
    if by == "the operator":
        tables.close_table(damaged.code)
    else:
        tables.leave(damaged.code, damaged.host)
    assert (Table.objects.get().status, Match.objects.get().ending) == ("closed", "stopped")
    cache.forget(damaged.code)
    assert damaged.table.closed


def test_an_outage_that_is_slow_to_record_is_recorded_once(clock, monkeypatch):
    clock.run(0)
    clock.skip(60)
    monkeypatch.setattr(Process.objects, "update", lambda **_: clock.skip(5))
    for _ in range(3):
        outages.note_sweep()
    assert Outage.objects.count() == 1


@pytest.fixture
def read_the_clock(monkeypatch):
    """Reads the database's clock afresh, as if it were this many seconds out."""
    monkeypatch.setattr(site_clock, "_READ_EVERY_SECONDS", 0)
    monkeypatch.setattr(site_clock, "_SLOW_READING_SECONDS", 60)
    monkeypatch.setattr(site_clock, "_latest", None)

    def read(seconds_out=0):
        monkeypatch.setattr(site_clock, "Now", lambda: Now() + timedelta(seconds=seconds_out))
        site_clock.synchronize()

    read()
    return read


def seconds_allowed(party):
    return (party.table.turn_ends_at - site_clock.now()).total_seconds()


def test_a_turn_keeps_its_length_when_the_clock_steps_back(read_the_clock, monkeypatch):
    party = Party(turn_seconds=300)
    read_the_clock(-3600)
    assert 250 < seconds_allowed(party) <= 306.1
    # A process that starts afterwards goes by the same time.
    monkeypatch.setattr(site_clock, "_latest", None)
    read_the_clock(-3600)
    assert 250 < seconds_allowed(party) <= 306.1
    assert 3599 < LastSweep.objects.get().skew.total_seconds() < 3601


@pytest.mark.parametrize("seconds", [-120, 120])
def test_a_turn_keeps_its_length_on_a_host_whose_own_clock_is_out(
    read_the_clock, monkeypatch, seconds
):
    party, true = Party(turn_seconds=300), site_clock.timezone.now
    with monkeypatch.context() as other_host:
        other_host.setattr("django.utils.timezone.now", lambda: true() + timedelta(seconds=seconds))
        other_host.setattr(site_clock, "_latest", None)
        turn = play.turn_at(party.table)
        party.move(str(turn.view.legal[0]))
    assert 250 < (party.table.turn_ends_at - true()).total_seconds() <= 306.1


def test_a_job_that_keeps_failing_backs_off_and_recovers(monkeypatch, caplog):
    rests, outcomes = [], iter([0, 0, 0, 1, 1])

    async def job():
        return 1 / next(outcomes)

    async def rest(seconds):
        rests.append(seconds)
        if len(rests) == 5:
            raise asyncio.CancelledError

    monkeypatch.setattr(scheduler.asyncio, "sleep", rest)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(scheduler.every(1, job))
    assert rests == [2, 4, 8, 1, 1]


@pytest.mark.parametrize("fault", ["dies", "goes deaf"])
def test_the_hub_listens_again_when_its_receiver_dies_or_goes_deaf(fault, caplog):
    heard = asyncio.Event()

    class Room(hub.Room):
        async def on_event(self, event):
            heard.set()

    class Deaf:
        def __init__(self, layer):
            self.flush = layer.flush

        async def send(self, channel, message):
            pass

        async def receive(self, channel):
            await asyncio.Future()

    async def scenario():
        ours = hub.Hub(asyncio.get_running_loop())
        await ours.join("1", Room, "a socket")
        await ours.repair()
        if fault == "dies":
            await ours._layer.send(ours._channel, {"type": "event", "room": "1"})
        else:
            ours._layer = Deaf(ours._layer)
        while "Listening again" not in caplog.text:
            await asyncio.sleep(0.01)
            await ours.repair()
        event = {"type": "event", "room": "1", "from": "", "event": hub.ToRoom("").encode()}
        while not heard.is_set():
            await ours._layer.group_send("1", event)
            await asyncio.sleep(0.01)
        await ours._layer.flush()

    with caplog.at_level(logging.WARNING):
        asyncio.run(asyncio.wait_for(scenario(), 30))
