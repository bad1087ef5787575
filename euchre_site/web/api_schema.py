"""The API's OpenAPI schema, with the errors that each route can give."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.plumbing import ComponentRegistry
from rest_framework import serializers

from euchre_site.web.paging import Pages

_ERRORS = {
    400: "The request is not valid. The message says why.",
    401: "A token is needed, or this one is unknown.",
    403: "You may not do this, are banned, or sent a cookie without its CSRF token.",
    404: "What the request names is not there, or not for you to see.",
    406: "The Accept header rules out JSON.",
    413: "The body is too large.",
    415: "The body is not sent as application/json.",
    429: "A limit was reached. The message says which.",
    503: "The server can't do this just now. Try again in a moment.",
}


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="For programs.")
    message = serializers.CharField(help_text="For people.")


class AutoSchema(openapi.AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: ComponentRegistry
    ) -> dict[str, Any] | None:
        operation = super().get_operation(path, path_regex, path_prefix, method, registry)
        if operation is None:
            return None
        self._add_page(operation)
        statuses = {400, 403, 406, 429, 503}
        if self.view.authentication_classes:
            statuses.add(401)
        if "{" in path:
            statuses.add(404)
        if "requestBody" in operation:
            statuses |= {404, 413, 415}
        error = self.resolve_serializer(ErrorSerializer(), "response").ref
        for status in sorted(statuses):
            answer = {
                "description": _ERRORS[status],
                "content": {"application/json": {"schema": error}},
            }
            operation["responses"].setdefault(str(status), answer)
        return operation

    def _add_page(self, operation: dict[str, Any]) -> None:
        """A view that pages its answer by hand, as the leaderboard does, takes `page` too."""
        answer = self.get_response_serializers()
        if "next" in getattr(answer, "_declared_fields", {}):
            page = Pages().get_schema_operation_parameters(self.view)
            operation.setdefault("parameters", []).extend(page)
