"""Answers that a browser saves as a file."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.http import content_disposition_header

from euchre_site.web import streaming

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_encode = DjangoJSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def in_batches(rows: QuerySet[Any, Any], size: int = 100) -> Iterator[Any]:
    """The rows in their order. Unlike a cursor, this holds no connection between batches."""
    keys = list(rows.values_list("pk", flat=True))
    for first in range(0, len(keys), size):
        yield from rows.filter(pk__in=keys[first : first + size])


def json_answer(request: HttpRequest, data: dict[str, Any]) -> HttpResponseBase:
    """A value that is an iterator is sent as a list, an item at a time."""
    return streaming.answer(request, _json_pieces(data), "application/json")


def json_file(request: HttpRequest, data: dict[str, Any], name: str) -> HttpResponseBase:
    return _named(json_answer(request, data), name)


def csv_file(request: HttpRequest, rows: Iterable[Sequence[object]], name: str) -> HttpResponseBase:
    return _named(streaming.answer(request, _csv_lines(rows), "text/csv; charset=utf-8"), name)


def _named(response: HttpResponseBase, name: str) -> HttpResponseBase:
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


def _json_pieces(data: dict[str, Any]) -> Iterator[str]:
    yield "{"
    for place, (name, value) in enumerate(data.items()):
        yield f"{',' if place else ''}{_encode(name)}:"
        if isinstance(value, Iterator):
            yield "["
            for count, item in enumerate(value):
                yield f"{',' if count else ''}{_encode(item)}"
            yield "]"
        else:
            yield _encode(value)
    yield "}"


def _csv_lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    # Without the byte-order mark, Excel garbles every name that is not ASCII.
    yield "\ufeff"
    for row in rows:
        line = StringIO()
        # Quoted, so that a spreadsheet that splits on semicolons can't find a formula in a name.
        csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_as_text, row))
        yield line.getvalue()


def _as_text(cell: object) -> object:
    risky = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if risky else cell
