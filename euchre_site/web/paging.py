"""Splits a long list into pages, for the API and for the site's own pages."""

from typing import Any

from rest_framework import pagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from tables.infra.refusals import Refusal


class Pages(pagination.BasePagination):
    """Numbered pages with no total, which would cost a pass over the whole list."""

    size = 50
    _LAST = 100_000

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        asked = request.query_params.get("page", "1")
        if not (asked.isdecimal() and len(asked) < 7 and 1 <= int(asked) <= self._LAST):
            raise Refusal("bad_message", f"page must be a number from 1 to {self._LAST}.")
        self.number = int(asked)
        self.skipped = (self.number - 1) * self.size
        rows = list(queryset[self.skipped : self.skipped + self.size + 1])
        address = request.build_absolute_uri()
        more = len(rows) > self.size
        self.next = replace_query_param(address, "page", self.number + 1) if more else None
        self.previous = self.skipped and replace_query_param(address, "page", self.number - 1)
        return rows[: self.size]

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.next})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        properties = {"results": schema, "next": {"type": "string", "nullable": True}}
        return {"type": "object", "required": [*properties], "properties": properties}

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        schema = {"type": "integer", "minimum": 1, "maximum": self._LAST}
        return [{"name": "page", "in": "query", "required": False, "schema": schema}]
