"""Answers that a browser saves as a file."""

import csv
import json
from collections.abc import Iterable, Sequence

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse
from django.utils.http import content_disposition_header

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _file(name: str, content_type: str, content: str = "") -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=content_type, headers=headers)


def json_file(data: object, name: str) -> HttpResponse:
    return _file(name, "application/json", json.dumps(data, cls=DjangoJSONEncoder))


def csv_file(rows: Iterable[Sequence[object]], name: str) -> HttpResponse:
    # Without the byte-order mark, Excel garbles every name that is not ASCII.
    response = _file(name, "text/csv; charset=utf-8", "\ufeff")
    # Quoted, so that a spreadsheet that splits on semicolons can't find a formula in a name.
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return response


def _as_text(cell: object) -> object:
    risky = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if risky else cell
