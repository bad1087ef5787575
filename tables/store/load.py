"""Reads tables from the database, any number at a time."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

import msgspec
from django.contrib.auth import get_user_model
from django.db import transaction
from msgspec.structs import replace

from tables import models
from tables.domain.log import MatchLog
from tables.domain.state import TableState
from tables.infra.refusals import Refusal, no_such_table
from tables.infra.sql import Read, Row
from tables.store import cache, move_log, rows

logger = logging.getLogger(__name__)

_PLAYERS = get_user_model()._meta.db_table
NAME_OF = f"(SELECT name FROM {_PLAYERS} WHERE id = {{}})"
_PROFILES = [
    ("face", f"(SELECT face FROM {_PLAYERS} WHERE id = player_id)"),
    ("name", NAME_OF.format("player_id")),
    ("claimant_name", NAME_OF.format("claimant_id")),
]

_NAMES = Read(get_user_model(), ["id", "name"])
_TABLES = Read(models.Table, rows.TABLE_COLUMNS)
_REVISIONS = Read(models.Table, ["code", "revision", "details_revision", "version"])
_SEATS = Read(models.Seat, rows.SEAT_COLUMNS, _PROFILES, order="position")
_CONNECTIONS = Read(models.Connection, rows.CONNECTION_COLUMNS, order="id")
_MATCHES = Read(models.Match, rows.MATCH_COLUMNS)
_TENURES = Read(models.Tenure, rows.TENURE_COLUMNS, order="first_hand, position")


_reported: set[UUID] = set()


class Unreadable(Refusal):
    """The table's stored moves break the rules, or some are missing. It can only be closed."""

    def __init__(self, table: TableState) -> None:
        message = "This table’s match is damaged and can’t go on. The operator has been told."
        super().__init__("not_found", message)
        self.table = table


def table(code: str) -> TableState:
    """The table as it stands now, even if it has closed."""
    found = tables([code]).get(code) or no_such_table()
    if isinstance(found, Exception):
        raise found
    return found


def revisions(codes: Collection[str]) -> dict[str, Row]:
    return {row["code"]: row for row in _REVISIONS.among("code", codes)}


def tables(codes: Collection[str]) -> dict[str, TableState | Exception]:
    """Each table that exists, or the fault that kept it from being read."""
    found: dict[str, TableState | Exception] = {}
    while codes:
        # 1. The tables' own rows say what else has changed since they were cached.
        cached = {code: cache.get(code) for code in codes}
        read = _TABLES.among("code", codes)
        known = {row["code"]: _if_not_ahead(cached[row["code"]], row) for row in read}
        changed = [row for row in read if not _has_details(known[row["code"]], row)]
        _add_details(changed)
        # 2. A write in between could pair a seat's old holder with new cards. If so, read again.
        now = revisions([row["code"] for row in changed])
        codes = [
            row["code"]
            for row in changed
            if now.get(row["code"], {}).get("details_revision") != row["details_revision"]
        ]
        # 3. The log needs no such check, since it only grows.
        for row in read:
            if row["code"] not in codes:
                found[row["code"]] = _build(row, known[row["code"]])
    return found


def _if_not_ahead(known: TableState | None, row: Row) -> TableState | None:
    """The cache is ahead of a database that was restored, or failed over to a late copy."""
    if known and known.revision > row["revision"]:
        cache.forget(known.code)
        return None
    return known


def _has_details(known: TableState | None, row: Row) -> bool:
    return known is not None and known.details_revision == row["details_revision"]


def _add_details(tables: Collection[Row]) -> None:
    ids = [row["id"] for row in tables]
    match_ids = [row["match_id"].hex for row in tables if row["match_id"]]
    seats = _grouped(_SEATS.among("table_id", ids), "table_id")
    connections = _grouped(_CONNECTIONS.among("table_id", ids), "table_id")
    tenures = _grouped(_TENURES.among("match_id", match_ids), "match_id")
    matches = {
        row["id"]: row | {"tenures": tenures[row["id"]]} for row in _MATCHES.among("id", match_ids)
    }
    for row in tables:
        row["seats"], row["connections"] = seats[row["id"]], connections[row["id"]]
        row["match"] = matches.get(row["match_id"])


def _grouped(found: Iterable[Row], column: str) -> Mapping[Any, list[Row]]:
    groups = defaultdict(list)
    for row in found:
        groups[row[column]].append(row)
    return groups


def _build(row: Row, known: TableState | None) -> TableState | Exception:
    if known and known.revision == row["revision"]:
        return known
    table = reusing(msgspec.convert(row, TableState), known)
    if not _has_details(known, row):
        table = with_names(table)
    if table.match:
        if log := _replay(table):
            table = replace(table, log=log)
        elif not table.closed:
            return Unreadable(replace(table, log=None))
    # Inside a transaction this may be its own work, which could yet be undone.
    transaction.on_commit(partial(cache.put, table))
    return table


def with_names(table: TableState) -> TableState:
    """With the name of each person in `named_ids`. Only those that it lacks are read."""
    wanted = table.named_ids
    if wanted == table.names.keys():
        return table
    names = {id: name for id, name in table.names.items() if id in wanted}
    names |= {row["id"]: row["name"] for row in _NAMES.among("id", wanted - names.keys())}
    return replace(table, names=names)


def _replay(table: TableState) -> MatchLog | None:
    assert table.match
    with suppress(ValueError):
        log = move_log.load_log(table.match, table.seq, table.log)
        if log.seq == table.seq and (table.match.ended_at or not log.needs_deal):
            return log
    if table.match.id not in _reported:
        _reported.add(table.match.id)
        logger.error("Match %s at table %s can't be replayed", table.match.id, table.code)
    return None


def reusing(table: TableState, known: TableState | None) -> TableState:
    """A table that has no log yet, with the log and unchanged details of an earlier revision."""
    if known is None:
        return table
    if known.details_revision == table.details_revision:
        table = replace(
            table,
            seats=known.seats,
            connections=known.connections,
            match=known.match,
            names=known.names,
        )
    same_match = table.match and known.match and table.match.id == known.match.id
    return replace(table, log=known.log) if same_match else table
