"""The one write path: what it costs, and what it does when things go wrong."""

import asyncio
from contextlib import contextmanager
from threading import Event, Thread

import pytest
from django import db
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from euchre import Hand, Rules
from tables import signals
from tables.domain import hosting, lifecycle, play, seating
from tables.infra import database, hub
from tables.models import ChatLine, Move, Table
from tables.sockets import chat
from tables.store import batches, cache, rows
from tables.store.commit import attempt, commit, commit_all, request
from tests.tables.party import Party, connect, from_the_database, guest, refusal, say

pytestmark = pytest.mark.django_db
really_committed = pytest.mark.django_db(transaction=True)


@pytest.fixture
def shown(monkeypatch):
    """The events that were broadcast."""
    events = []
    monkeypatch.setattr(hub, "publish", lambda *sent: events.extend(event for _, event in sent))
    return events


def passing(party):
    table = party.table
    return request(party.code, play.person_moves, table.on_turn.player_id, table.turn_id, "pass")


def test_moves_that_arrive_together_are_written_together_and_read_nothing():
    parties = [Party() for _ in range(3)]
    requests = [passing(party) for party in parties]
    with CaptureQueriesContext(connection) as made:
        commit_all(requests)
    statements = [query["sql"] for query in made if "tables_" in query["sql"]]
    statements = [sql for sql in statements if "tables_lastsweep" not in sql]  # The clock.
    assert len(statements) == (1 if connection.vendor == "postgresql" else 3)
    assert [party.seq for party in parties] == [1, 1, 1]


def test_one_refusal_or_fault_in_a_batch_leaves_the_others_done():
    party, other = Party(), Party()
    requests = [passing(party), passing(party), request(other.code, lambda *_: 1 / 0)]
    commit_all([*requests, passing(other)])
    assert [refusal(each.result) for each in requests[:2]] == [None, "stale"]
    assert isinstance(requests[2].outcome, ZeroDivisionError)
    assert (party.seq, other.seq) == (1, 1)


@really_committed
def test_a_row_that_the_database_rejects_fails_only_its_own_table():
    party, other = Party(), Party()
    Move.objects.create(match_id=other.table.match.id, seq=0, text="pass", by="person")
    commit_all(requests := [passing(other), passing(party)])
    assert isinstance(requests[0].outcome, RuntimeError)
    assert party.seq == 1


@really_committed
def test_a_table_that_another_transaction_holds_does_not_hold_up_the_rest():
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one writer at a time")
    held, free = Party(), Party()
    locked, finished = Event(), Event()

    def hold():
        with transaction.atomic():
            Table.objects.select_for_update().get(code=held.code)
            locked.set()
            finished.wait(30)
        connection.close()

    (holder := Thread(target=hold)).start()
    locked.wait(30)
    left = attempt(requests := [passing(held), passing(free)])
    finished.set()
    holder.join()
    assert (left, free.seq) == (requests[:1], 1)
    commit_all(left)
    assert held.seq == 1


@really_committed
def test_the_sockets_commands_share_a_write(monkeypatch):
    parties, sizes, save = [Party() for _ in range(3)], [], rows.save
    monkeypatch.setattr(rows, "save", lambda changes: sizes.append(len(changes)) or save(changes))

    async def together(requests):
        await asyncio.gather(*(batches.submit(each.code, each.command) for each in requests))
        await asyncio.get_running_loop().run_in_executor(batches._writer, db.connections.close_all)

    asyncio.run(together([passing(party) for party in parties]))
    assert sizes == [3]


@really_committed
def test_moves_in_a_transaction_that_rolls_back_never_happened(shown, lost_tasks):
    party = Party(("person", "person", "easy", "easy"))
    before = party.table
    shown.clear()
    lost_tasks.clear()
    with transaction.atomic():
        for _ in range(4):
            party.move()
        assert party.seq == 4
        transaction.set_rollback(True)
    assert (shown, lost_tasks, cache.get(party.code)) == ([], [], before)
    party.move()
    assert list(Move.objects.values_list("seq", flat=True)) == [0]


@really_committed
def test_a_move_in_a_transaction_is_shown_only_when_that_commits(shown):
    party = Party()
    shown.clear()
    with transaction.atomic():
        party.move("pass")
        assert (shown, cache.get(party.code).seq) == ([], 0)
    assert ([event.table.seq for event in shown], cache.get(party.code).seq) == ([1], 1)


@contextmanager
def link_cut_just_after(monkeypatch, owner, name, meanwhile=lambda: None):
    """The work is committed, but its answer is lost."""
    real = getattr(owner, name)

    def cut(*args, **options):
        monkeypatch.setattr(owner, name, real)
        real(*args, **options)
        meanwhile()
        raise db.OperationalError

    monkeypatch.setattr(owner, name, cut)
    yield
    assert getattr(owner, name) == real


@really_committed
def test_a_swap_whose_answer_is_lost_is_made_once_and_shown(monkeypatch, shown):
    party = Party(start=False)
    with link_cut_just_after(monkeypatch, rows, "save"):
        commit(party.code, hosting.swap_partners, party.host)
    order = [party.players[position] for position in (0, 3, 1, 2)]
    assert [seat.player_id for seat in party.table.seats] == order
    assert shown[-1].table == party.table


@really_committed
def test_a_move_whose_answer_is_lost_is_not_called_stale_even_if_play_has_gone_on(monkeypatch):
    monkeypatch.setattr("tables.infra.locks.PATIENCE_SECONDS", -1)
    party = Party()
    with link_cut_just_after(monkeypatch, rows, "save", lambda: party.move("pass")):
        assert refusal(party.move, "pass") is None
    assert party.seq == 2


@really_committed
def test_a_chat_line_whose_answer_is_lost_is_stored_once(monkeypatch, shown):
    party = Party()
    shown.clear()
    with link_cut_just_after(monkeypatch, ChatLine.objects, "bulk_create"):
        database.retrying(chat.say, party.code, party.host, "Hello", party.table.match.id)
    assert (ChatLine.objects.count(), len(shown)) == (1, 1)


def test_a_spectator_who_repeats_a_claim_changes_and_sends_nothing(shown):
    party, newcomer = Party(("person", "easy", "easy", "easy"), visibility="public"), guest()
    claimed = commit(party.code, seating.sit, newcomer, 1)
    shown.clear()
    commit(party.code, seating.sit, newcomer, 1)
    assert (shown, from_the_database(party.code)) == ([], claimed)


def test_a_public_tables_spectator_coming_and_going_makes_no_new_version():
    party = Party(visibility="public")
    version = party.table.version
    connect(party.code, guest())()
    assert party.table.version == version


def test_nothing_at_a_finished_table_replays_its_match(monkeypatch):
    party = Party(rules=Rules(target=2))
    party.finish()
    monkeypatch.setattr(Hand, "apply", lambda *_: pytest.fail("The match was replayed."))
    say(party.code, party.host, "Good game")
    connect(party.code, guest())
    commit(party.code, lifecycle.ask_for_rematch, party.host)
    assert party.seat(0)["wants_rematch"]


def test_the_sweepers_time_is_not_rewritten_by_a_move_that_puts_the_deadline_later(clock):
    party = Party(turn_seconds=30)
    due_at = party.table.due_at
    clock.run(20)
    party.move("pass")
    assert party.table.due_at == due_at < party.table.turn_ends_at
    clock.run(20)
    assert (party.seq, party.table.due_at) == (1, party.table.turn_ends_at)


def test_a_receiver_that_fails_does_not_undo_or_refuse_the_move():
    party = Party(rules=Rules(target=1))

    def fail(**_):
        raise KeyError

    signals.match_ended.connect(fail)
    try:
        assert party.finish().ending == "finished"
    finally:
        signals.match_ended.disconnect(fail)
