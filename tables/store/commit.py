"""The one way to change a table: decide, write on condition, and only then show.

1. Take the locks of all the tables in one round trip.
2. Run each table's commands on its cached state.
3. Write all the changes together, each on condition that its table's revision has not moved.
4. Where one had moved, read that table and decide again.
5. After the outermost commit: cache the new states, broadcast them, and send the signals.
"""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from secrets import randbits
from time import monotonic, sleep
from typing import TypeVarTuple

from django import db
from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string
from msgspec.structs import replace

from tables import signals
from tables.domain import commands
from tables.domain.commands import Change, Command, Inputs
from tables.domain.state import Profile, TableState
from tables.infra import database, hub, locks
from tables.infra.refusals import no_such_table
from tables.store import cache, clock, load, rows
from tables.store.events import TableChanged

# Another transaction may hold a table's row. A request waits this long for it.
_PATIENCE_SECONDS = 5
_WRITES_REMEMBERED = 8
# Few enough that a rush is spread over the worker's threads.
_TURNS_TOGETHER = 12

Args = TypeVarTuple("Args")


@dataclass(slots=True, eq=False)
class Request:
    code: str
    command: Command
    then: Sequence[Command] = ()
    """Run next, until one is refused. All are in one write, yet each is shown by itself."""
    wake_bot: bool = True
    """False from a caller that will itself play the next bot turn."""
    without_log: bool = False
    """True for closing a table, which has to work even if its match can't be replayed."""
    outcome: TableState | Exception | None = None
    made_at: float = field(default_factory=monotonic)
    unsure: list["_Draft"] = field(default_factory=list)
    """Writes for this request to which the database never answered."""

    def result(self) -> TableState:
        assert self.outcome
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome


def request(
    code: str, command: Callable[[TableState, Inputs, *Args], TableState], *args: *Args
) -> Request:
    return Request(code, lambda table, inputs: command(table, inputs, *args))


def commit(
    code: str, command: Callable[[TableState, Inputs, *Args], TableState], *args: *Args
) -> TableState:
    """Run one command, and give the table afterwards or raise the refusal."""
    commit_all([made := request(code, command, *args)])
    return made.result()


def commit_all(requests: Sequence[Request]) -> None:
    """Give every request its outcome. One that is refused does not stop the others."""
    while requests := attempt(requests):
        sleep(locks.POLL_SECONDS)


def attempt(requests: Sequence[Request]) -> list[Request]:
    """Commit what can be committed without waiting, and give back the rest."""
    now, done = monotonic(), list[_Draft]()
    impatient = {each.code for each in requests if now > each.made_at + locks.PATIENCE_SECONDS}
    try:
        with locks.hold_free({each.code for each in requests}) as held:
            ready = [each for each in requests if each.code in held or each.code in impatient]
            database.retrying(_commit, ready, done)
    except database.Unavailable as fault:
        _fail(requests, fault)
    finally:
        if done:
            transaction.on_commit(partial(_send_signals, done))
    late = [each for each in requests if now > each.made_at + _PATIENCE_SECONDS]
    _fail(late, database.Unavailable())
    return [each for each in requests if each.outcome is None]


def _fail(requests: Sequence[Request], fault: Exception) -> None:
    for each in requests:
        each.outcome = each.outcome or fault


@dataclass(slots=True, eq=False)
class _Draft:
    """What one table's requests come to. It stands only if the table has not moved on."""

    change: Change
    faults: dict[Request, Exception | None]
    on_the_way: Sequence[TableState] = ()
    """States between the two, which are shown but have no row of their own."""

    @property
    def writes(self) -> bool:
        return self.change.after is not self.change.before


def _commit(requests: Sequence[Request], done: list[_Draft]) -> None:
    """Safe to run again after any fault."""
    clock.synchronize()
    for trust_cache in (True, False):
        queues: dict[str, list[Request]] = {}
        for each in requests:
            if each.outcome is None:
                queues.setdefault(each.code, []).append(each)
        cached = {
            code: known
            for code, queue in queues.items()
            if trust_cache and not queue[0].unsure and (known := cache.get(code))
        }
        loaded = load.tables(queues.keys() - cached.keys())
        drafts = []
        for code, queue in queues.items():
            table = cached.get(code) or loaded.get(code) or no_such_table()
            if isinstance(table, load.Unreadable) and queue[0].without_log:
                table, queue = table.table, queue[:1]
            if isinstance(table, Exception):
                _fail([each for each in queue if each is queue[0] or not each.without_log], table)
            elif queue[0].unsure and (landed := _landed(table, queue)):
                _finish([landed], done)
            elif queue[0].outcome is None:
                drafts.append(_decide(table, queue))
        _finish(_write([draft for draft in drafts if draft.writes]), done)
        _finish(_confirm([draft for draft in drafts if not draft.writes], loaded), done)


def _decide(before: TableState, queue: Sequence[Request]) -> _Draft:
    table, faults = before, dict[Request, Exception | None]()
    on_the_way: list[TableState] = []
    for each in queue:
        inputs = Inputs(clock.now(), os.urandom(commands.RANDOM_BYTES), _admit)
        try:
            table, faults[each] = commands.run(table, each.command, inputs)
            for command in () if faults[each] else each.then:
                # A state on the way has the seats, connections and match of the one before it.
                if rows.details_differ(before, table):
                    break
                after, refusal = commands.run(table, command, inputs)
                if refusal:
                    break
                on_the_way.append(replace(table, revision=before.revision + len(on_the_way) + 1))
                table = after
        except db.Error:
            raise
        except Exception as fault:
            faults[each] = fault
        # One write holds one match, so whatever comes after its end waits for the next.
        if Change(before, table).ended_match:
            break
    if table is not before:
        revision = before.revision + len(on_the_way) + 1
        writes = (*before.recent_writes, randbits(31))[-_WRITES_REMEMBERED:]
        table = replace(table, revision=revision, recent_writes=writes)
        arrangement = (before.removed, before.visibility, before.host_id)
        rearranged = arrangement != (table.removed, table.visibility, table.host_id)
        if rearranged or rows.details_differ(before, table):
            table = load.with_names(table)
            table = replace(table, details_revision=revision)
    return _Draft(Change(before, table), faults, on_the_way)


def _admit(table: TableState, player_id: int, others: Sequence[int]) -> Profile:
    admission: Callable[..., Profile] = import_string(settings.TABLES_ADMISSION)
    return admission(player_id, others, rated=table.rated, policy=table.policy, origin=table.origin)


def _write(drafts: Sequence[_Draft]) -> list[_Draft]:
    """Gives the drafts that were written."""
    if not drafts:
        return []
    for draft in drafts:
        next(iter(draft.faults)).unsure.append(draft)
    try:
        saved = rows.save([draft.change for draft in drafts])
    except (db.IntegrityError, db.DataError) as fault:
        if db.connection.in_atomic_block:
            raise
        # One table's bad row must not fail the rest.
        if len(drafts) > 1:
            return [written for draft in drafts for written in _write([draft])]
        # The kind alone is passed on: a database's own words can quote a row, cards and all.
        _fail(list(drafts[0].faults), RuntimeError(f"A write failed: {type(fault).__name__}"))
        return []
    for draft in drafts:
        next(iter(draft.faults)).unsure.remove(draft)
    return [draft for draft in drafts if draft.change.after.id in saved]


def _landed(table: TableState, queue: Sequence[Request]) -> _Draft | None:
    """After the link was cut in mid-write: the draft that was committed all the same, if any."""
    for draft in queue[0].unsure:
        after = draft.change.after
        if after.recent_writes[-1] in table.recent_writes:
            return draft
        if table.revision >= after.revision + _WRITES_REMEMBERED:
            _fail(list(draft.faults), database.Unavailable())  # It is too late to tell.
    return None


def _confirm(drafts: Sequence[_Draft], loaded: Collection[str]) -> list[_Draft]:
    """A refusal, or finding nothing to do, stands only if the table was up to date."""
    tables = {draft: draft.change.before for draft in drafts}
    stored = load.revisions([table.code for table in tables.values() if table.code not in loaded])
    return [
        draft
        for draft, table in tables.items()
        if table.code in loaded or stored.get(table.code, {}).get("revision") == table.revision
    ]


def _finish(drafts: Sequence[_Draft], done: list[_Draft]) -> None:
    for draft in drafts:
        for each, fault in draft.faults.items():
            each.outcome = fault or draft.change.after
    if written := [draft for draft in drafts if draft.writes]:
        done += written
        transaction.on_commit(partial(_show, written))


def _show(drafts: Sequence[_Draft]) -> None:
    events = [TableChanged.of(draft.change, draft.on_the_way) for draft in drafts]
    for event in events:
        cache.put(event.table)
    hub.publish(*((event.table.code, event) for event in events))


def _send_signals(drafts: Sequence[_Draft]) -> None:
    """Once the locks are released, since a receiver may be slow."""
    _wake_bots([draft.change for draft in drafts if all(each.wake_bot for each in draft.faults)])
    for draft in drafts:
        if match_id := draft.change.ended_match:
            signals.match_ended.send_robust(None, match_id=match_id)
        for player_id in draft.change.newly_awaited:
            code = draft.change.after.code
            signals.player_awaited.send_robust(None, code=code, player_id=player_id)


def _wake_bots(changes: Sequence[Change]) -> None:
    """Turns that began together are sent together, so the busier the site the less each costs."""
    together = []
    for change in changes:
        if turn := change.bot_turn:
            # A duplicate deal waits for Hard to be ready, and no other table may wait with it.
            if change.after.paced or change.after.policy.duplicate:
                signals.turn_began.send_robust(None, turns=[turn], paced=change.after.paced)
            else:
                together.append(turn)
    for first in range(0, len(together), _TURNS_TOGETHER):
        turns = together[first : first + _TURNS_TOGETHER]
        signals.turn_began.send_robust(None, turns=turns, paced=False)
