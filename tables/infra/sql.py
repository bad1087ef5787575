"""Reads and writes rows as plain dictionaries, with SQL that is built once from the models.

The ORM takes longer to build a small statement than the database takes to run it, and it can't
put several into one.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

Row = dict[str, Any]


def current_connection() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]


def listed(columns: Collection[str], form: str = '"{}"') -> str:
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
        values = ", ".join([listed(self.names), *(sql for _, sql in self.extra)])
        return f"SELECT {values} FROM {self.table}"

    @cached_property
    def _converters(self) -> list[tuple[str, Any, Any]]:
        """Django's own, which turn what each database gives into Python's types."""
        connection, found = current_connection(), []
        for field in self.fields:
            column = field.get_col(self.table)
            for_column = connection.ops.get_db_converters(column)
            for convert in (*for_column, *column.get_db_converters(connection)):
                found.append((field.column, convert, column))
        return found

    def where(self, condition: str, *values: object) -> list[Row]:
        connection = current_connection()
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
        if current_connection().vendor == "postgresql":
            return self.where(f"{column} = ANY(%s)", list(values))  # One statement for any number.
        return self.where(f"{column} IN ({', '.join(['%s'] * len(values))})", *values)


@dataclass(frozen=True, eq=False)
class Write(Columns):
    """Inserts rows. With a `key`, a row that is there already is updated."""

    key: Sequence[str] = ()

    def statement(self, source: str) -> str:
        insert = f"INSERT INTO {self.table} ({listed(self.names)}) {source}"
        if not self.key:
            return insert
        changing = [f.column for f in self.fields if not (f.unique or f.column in self.key)]
        updates = listed(changing, '"{0}" = excluded."{0}"')
        return f"{insert} ON CONFLICT ({listed(self.key)}) DO UPDATE SET {updates}"


class Delete(Write):
    def statement(self, source: str) -> str:
        return f"DELETE FROM {self.table} WHERE ({listed(self.names)}) IN ({source})"
