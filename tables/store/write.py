"""Writes the rows of many tables at once, each table's on condition of its revision."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

import msgspec
from django.db import models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from tables.infra.sql import Row, Write, current_connection, listed


def write_if_current(
    revisions: Mapping[int, int], rows: Mapping[Write, Sequence[Row]]
) -> Collection[int]:
    """Write the rows of each table that is still at its revision, and give those tables' ids.

    Every row has a `table_id`. A table's rows are written all together, or not at all.
    """
    connection = current_connection()
    write = _in_one_statement if connection.vendor == "postgresql" else _in_one_transaction
    return write(connection, revisions, rows)


def _in_one_statement(
    connection: BaseDatabaseWrapper,
    revisions: Mapping[int, int],
    rows: Mapping[Write, Sequence[Row]],
) -> Collection[int]:
    expected = [{"id": id, "revision": revision} for id, revision in revisions.items()]
    values = [msgspec.json.encode(each).decode() for each in (expected, *rows.values())]
    with connection.cursor() as cursor:
        cursor.execute(_one_statement(tuple(rows)), values)
        return {id for (id,) in cursor.fetchall()}


# A table that another transaction is writing is skipped, so it can't hold up the others.
_CURRENT = """
WITH current AS (
    SELECT found.id FROM json_to_recordset(%s::json) AS expected(id bigint, revision bigint),
    LATERAL (
        SELECT id FROM tables_table WHERE id = expected.id AND revision = expected.revision
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS found
)"""


@cache
def _one_statement(writes: tuple[Write, ...]) -> str:
    parts = [_CURRENT]
    for number, write in enumerate(writes):
        types = {"table_id": "bigint"}
        types |= {field.column: field.rel_db_type(current_connection()) for field in write.fields}
        typed = ", ".join(f'"{name}" {kind}' for name, kind in types.items())
        source = (
            f"SELECT {listed(write.names)} FROM json_to_recordset(%s::json) AS given({typed})"
            " WHERE table_id IN (SELECT id FROM current)"
        )
        parts.append(f"write_{number} AS ({write.statement(source)})")
    return f"{', '.join(parts)} SELECT id FROM current"


def _in_one_transaction(
    connection: BaseDatabaseWrapper,
    revisions: Mapping[int, int],
    rows: Mapping[Write, Sequence[Row]],
) -> Collection[int]:
    def prepared(field: Any, value: object) -> object:
        is_json = isinstance(field, models.JSONField)
        return field.get_db_prep_save(msgspec.to_builtins(value) if is_json else value, connection)

    # SQLite has one writer at a time, from the start of a transaction.
    with transaction.atomic(), connection.cursor() as cursor:
        marks = ", ".join(["%s"] * len(revisions))
        cursor.execute(f"SELECT id, revision FROM tables_table WHERE id IN ({marks})", [*revisions])
        current = {id for id, revision in cursor.fetchall() if revision == revisions[id]}
        for write, given in rows.items():
            values: list[Any] = [
                [prepared(field, row[field.column]) for field in write.fields]
                for row in given
                if row["table_id"] in current
            ]
            cursor.executemany(write.statement(f"VALUES ({listed(write.names, '%s')})"), values)
    return current
