"""A page that was reached from a table, by a link with `?table=CODE`, leads back to it."""

from django.http import HttpRequest

import tables


def from_table(request: HttpRequest) -> dict[str, str]:
    """A context processor. Both values are empty unless the code is that of an open table."""
    code = tables.read_code(request.GET.get("table", ""))
    if code is None or not tables.is_open(code):
        return {"from_table": "", "table_query": ""}
    return {"from_table": code, "table_query": f"?table={code}"}
