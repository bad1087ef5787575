"""Which rows a change writes. The columns are the states' own fields, so none can go unsaved."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from tables import models
from tables.domain.commands import Change
from tables.domain.state import Connection, MatchState, Seat, TableState, Tenure
from tables.infra.sql import Delete, Row, Write
from tables.store import results
from tables.store.write import write_if_current


def _fields(state: type[Struct], *, but: Collection[str] = ()) -> list[str]:
    return [name for name in state.__struct_fields__ if name not in but]


_DETAILS = ("seats", "connections", "match", "names")
TABLE_COLUMNS = [*_fields(TableState, but=(*_DETAILS, "log")), "match_id"]
SEAT_COLUMNS = ["table_id", *_fields(Seat, but=("name", "face", "claimant_name"))]
CONNECTION_COLUMNS = ["table_id", *_fields(Connection)]
MATCH_COLUMNS = _fields(MatchState, but=("tenures",))
TENURE_COLUMNS = ["match_id", *_fields(Tenure)]

_TABLE = Write(models.Table, TABLE_COLUMNS, key=["id"])
_SEAT = Write(models.Seat, SEAT_COLUMNS, key=["table_id", "position"])
_CONNECTION = Write(models.Connection, CONNECTION_COLUMNS, key=["id"])
_CLOSED_CONNECTION = Delete(models.Connection, ["id"])
_MATCH = Write(models.Match, [*MATCH_COLUMNS, "table_id", "recorded"], key=["id"])
_TENURE = Write(models.Tenure, TENURE_COLUMNS, key=["match_id", "first_hand", "position"])
_HAND = Write(models.Hand, ["match_id", "number", "deal"])
_MOVE = Write(models.Move, ["match_id", "seq", "text", "by"])
_PENDING_RESULT = Write(models.PendingResult, ["match_id", "consumer"])


def save(changes: Sequence[Change]) -> Collection[int]:
    """Write each change whose table is still as it was, and give those tables' ids."""
    rows: dict[Write, list[Row]] = {}
    for change in changes:
        for write, row in _rows(change):
            row["table_id"] = change.after.id
            rows.setdefault(write, []).append(row)
    # In a fixed order, so that there are few different statements for Postgres to prepare.
    rows = dict(sorted(rows.items(), key=lambda item: (item[0].table, len(item[0].names))))
    return write_if_current({each.before.id: each.before.revision for each in changes}, rows)


def details_differ(before: TableState, after: TableState) -> bool:
    return any(getattr(before, name) != getattr(after, name) for name in _DETAILS)


def _rows(change: Change) -> Iterator[tuple[Write, Row]]:
    before, after = change
    row = asdict(after)
    for name in (*_DETAILS, "log"):
        del row[name]
    yield _TABLE, row | {"match_id": after.match and after.match.id}
    if after.details_revision != before.details_revision:
        yield from _detail_rows(change)
    if after.log is not before.log:
        yield from _log_rows(change)


def _detail_rows(change: Change) -> Iterator[tuple[Write, Row]]:
    before, after = change
    for seat in after.seats:
        if seat not in before.seats:
            yield _SEAT, asdict(seat)
    for connection in set(after.connections) - set(before.connections):
        yield _CONNECTION, asdict(connection)
    for id in {each.id for each in before.connections} - {each.id for each in after.connections}:
        yield _CLOSED_CONNECTION, {"id": id}
    match = after.match
    if match is None or match == before.match:
        return
    yield _MATCH, asdict(match) | {"recorded": match.policy.recorded}
    stored = before.match.tenures if before.match and before.match.id == match.id else ()
    for tenure in match.tenures:
        if tenure not in stored:
            yield _TENURE, asdict(tenure) | {"match_id": match.id}
    if change.ended_match:
        for consumer in results.consumers_of(match.origin):
            yield _PENDING_RESULT, {"match_id": match.id, "consumer": consumer}


def _log_rows(change: Change) -> Iterator[tuple[Write, Row]]:
    match, log = change.after.match, change.after.log
    assert match and log
    deals, moves = change.log_before
    for number, hand in enumerate(log.hands[deals:], deals):
        yield _HAND, {"match_id": match.id, "number": number, "deal": hand.deal.to_json()}
    for seq, (text, by) in enumerate(log.moves_from(moves), moves):
        yield _MOVE, {"match_id": match.id, "seq": seq, "text": text, "by": by}
