"""Whatever is sent, in whatever order, memory and the database tell the same story."""

from random import Random
from uuid import uuid4

import pytest
from django.db import transaction

import tables
from euchre import Rules
from tables.domain import (
    access,
    deadlines,
    hints,
    hosting,
    lifecycle,
    play,
    presence,
    seating,
    stalls,
)
from tables.domain import players as accounts
from tables.domain.state import Connection
from tables.infra import hub
from tables.infra.refusals import Refusal
from tables.sockets.room import TableRoom
from tables.store import cache
from tables.store.commit import commit_all, request
from tables.store.events import TableChanged
from tests.tables.party import from_the_database, guest

pytestmark = pytest.mark.django_db


def any_request(rng, table, players, clock):
    who, seat, code = rng.choice(players), rng.randrange(4), table.code
    host = table.host_id if rng.random() < 0.8 else who
    if (turn := play.turn_at(table)) and rng.random() < 0.7:
        move = rng.choice(turn.view.legal)
        if turn.level:
            return request(code, play.bot_moves, turn.id, move)
        return request(code, play.person_moves, turn.player_id, turn.id, str(move))
    clock.skip(rng.choice([0, 0, 1, 12, 40, 70]))
    leaving = [each.id for each in table.connections if rng.random() < 0.2]
    outage = deadlines.Outage(table.changed_at, clock.now)
    on_turn = table.on_turn.position if turn else seat
    choices = [
        *[(presence.arrive, Connection(uuid4(), who, hub.PROCESS_ID, "key"))] * 2,
        *[(seating.sit, who, seat)] * 3,
        *[(deadlines.act, lambda turn: turn.view.legal[0], [outage][: seat // 3])] * 3,
        (presence.depart, leaving),
        (presence.come_back, who),
        (presence.renew, "key", "new key"),
        (lifecycle.add_entropy, who, str(seat)),
        (lifecycle.ask_for_rematch, who),
        (hosting.start, host),
        rng.choice(
            [(hosting.swap_partners, host), (hosting.move_seat, host, seat, rng.randrange(4))]
        ),
        rng.choice(
            [
                (access.lock, host, seat == 0),
                (access.drop_in, host, seat == 0),
                (access.allow_back, host, who),
                (access.invite, host, who),
                (hints.set_hints, host, seat > 0),
            ]
        ),
        rng.choice(
            [
                (stalls.nudge, host, on_turn),
                (stalls.stand_in, host, on_turn),
                (hints.ask, turn and turn.player_id, table.turn_id),
            ]
        ),
        (hosting.set_seat, host, seat, rng.choice(["open", "easy"])),
        rng.choice(
            [
                (seating.leave, who),
                (hosting.remove, host, seat),
                (accounts.forget, who),
                (accounts.pass_on, players[0], players[1], tables.Profile("Ada")),
            ]
        ),
    ]
    return request(code, *rng.choice(choices))


def remembering(table):
    cache.forget(table.code)
    cache.put(table)


@pytest.mark.parametrize("seed", range(4))
def test_the_cached_state_is_always_the_one_that_the_database_gives(seed, clock, monkeypatch):
    rng, players, sent, matches = Random(seed), [guest() for _ in range(6)], [], set()
    monkeypatch.setattr("tables.store.commit.os.urandom", rng.randbytes)

    def publish(*events):
        sent.extend(event.encode() for _, event in events if isinstance(event, TableChanged))

    monkeypatch.setattr(hub, "publish", publish)
    monkeypatch.setattr("bots.tasks.play_turns.delay", lambda *turn: None)
    table = None
    for _ in range(250):
        if table is None or table.closed:
            spec = tables.TableSpec(
                occupants=[players[0], None, None, tables.Level.EASY],
                opener_id=players[0],
                rules=Rules(hands=1 + seed % 2),
                visibility="public" if seed < 2 else "private",
                turn_seconds=10 if seed < 2 else None,
                locked=False,
                secret=str(rng.random()),
            )
            table = older = tables.open_table(spec)
        before, trouble = table, rng.choice(["conflict", "restart", "rollback", *[None] * 5])
        if trouble == "conflict":
            remembering(older)
        elif trouble == "restart":
            cache.forget(table.code)
        sent.clear()
        requests = [any_request(rng, table, players, clock) for _ in range(rng.randint(1, 3))]
        with transaction.atomic():
            commit_all(requests)
            transaction.set_rollback(trouble == "rollback")
        assert all(isinstance(each.outcome, tables.TableState | Refusal) for each in requests)

        table = from_the_database(table.code)
        if trouble == "rollback":
            assert (table, sent) == (before, [])
        assert cache.get(table.code) == table
        assert len({seat.player_id for seat in table.people}) == len(table.people)
        assert table.names.keys() == table.named_ids
        waiting = {id for seat in table.seats for id in (seat.claimant_id, seat.kept_for_id)}
        assert not waiting & {seat.player_id for seat in table.people}
        # Another web process, which is sent only the changes, comes to the same state.
        remembering(before)
        for event in sent:
            assert TableRoom.decoder.decode(event).whole_table()
        assert cache.get(table.code) == table
        older = rng.choice([older, before])
        if table.match and table.match.ended_at:
            matches.add(table.match.id)
    assert matches
