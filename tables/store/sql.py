"""Reads and writes rows as plain dictionaries, with SQL that is built once from the models.

The ORM takes longer to build a move's statements than the database takes to run them, and it can't
put several into one.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

Row = dict[str, Any]


def _connection() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]


def _listed(columns: Collection[str], form: str = '"{}"') -> str:
    return ", ".join(form.format(column) for column in columns)


@dataclass(frozen=True, eq=False)
class Columns:
    """Some of a model's columns. Naming one that it lacks fails at the first use."""

    model: type[models.Model]
    names: Sequence[str]

    @cached_property
    def fields(self) -> list[Any]:
        by_column = {field.column: field for field in self.model._meta.concrete_fields}
        return [by_column[name] for name in self.names]

    @property
    def table(self) -> str:
        return self.model._meta.db_table


@dataclass(frozen=True, eq=False)
class Read(Columns):
    extra: Sequence[tuple[str, str]] = ()
    """Further values for each row: a name, and the SQL that gives it."""
    order: str = "1"

    @cached_property
    def _select(self) -> str:
        values = ", ".join([_listed(self.names), *(sql for _, sql in self.extra)])
        return f"SELECT {values} FROM {self.table}"

    @cached_property
    def _converters(self) -> list[tuple[str, Any, Any]]:
        """Django's own, which turn what each database gives into Python's types."""
        connection, found = _connection(), []
        for field in self.fields:
            column = field.get_col(self.table)
            for_column = connection.ops.get_db_converters(column)
            for convert in (*for_column, *column.get_db_converters(connection)):
                found.append((field.column, convert, column))
        return found

    def where(self, condition: str, *values: object) -> list[Row]:
        connection = _connection()
        with connection.cursor() as cursor:
            cursor.execute(f"{self._select} WHERE {condition} ORDER BY {self.order}", values)  # type: ignore[arg-type]
            names = [*self.names, *(name for name, _ in self.extra)]
            rows = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
        for name, convert, column in self._converters:
            for row in rows:
                row[name] = convert(row[name], column, connection)
        return rows

    def among(self, column: str, values: Collection[object]) -> list[Row]:
        if not values:
            return []
        return self.where(f"{column} IN ({', '.join(['%s'] * len(values))})", *values)


@dataclass(frozen=True, eq=False)
class Write(Columns):
    """Inserts rows. With a `key`, a row that is there already is updated."""

    key: Sequence[str] = ()

    def statement(self, source: str) -> str:
        insert = f"INSERT INTO {self.table} ({_listed(self.names)}) {source}"
        if not self.key:
            return insert
        changing = [f.column for f in self.fields if not (f.unique or f.column in self.key)]
        updates = _listed(changing, '"{0}" = excluded."{0}"')
        return f"{insert} ON CONFLICT ({_listed(self.key)}) DO UPDATE SET {updates}"


class Delete(Write):
    def statement(self, source: str) -> str:
        return f"DELETE FROM {self.table} WHERE ({_listed(self.names)}) IN ({source})"


def write_if_current(
    revisions: Mapping[int, int], rows: Mapping[Write, Sequence[Row]]
) -> Collection[int]:
    """Write the rows of each table that is still at its revision, and give those tables' ids.

    Every row has a `table_id`. A table's rows are written all together, or not at all.
    """
    connection = _connection()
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
        types |= {field.column: field.rel_db_type(_connection()) for field in write.fields}
        typed = ", ".join(f'"{name}" {kind}' for name, kind in types.items())
        source = (
            f"SELECT {_listed(write.names)} FROM json_to_recordset(%s::json) AS given({typed})"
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
            cursor.executemany(write.statement(f"VALUES ({_listed(write.names, '%s')})"), values)
    return current
