"""Serves the API's OpenAPI schema, and the reference page that is drawn from it."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.request import Request
from rest_framework.response import Response


class SchemaView(SpectacularJSONAPIView):
    """The library's own builds the schema for every request, and puts `?version=` in a header."""

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return Response(_schema())


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs.html", {"routes": _routes()})


@cache
def _schema() -> dict[str, Any]:
    schema: dict[str, Any] = SchemaGenerator().get_schema(public=True)
    return schema


@cache
def _routes() -> list[dict[str, Any]]:
    schema = _schema()

    def shape(node: dict[str, Any]) -> str:
        node = node.get("allOf", [node])[0] | {"nullable": node.get("nullable")}
        if "$ref" in node:
            node |= schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
        if "properties" in node:
            fields = (f"{name}: {shape(inner)}" for name, inner in node["properties"].items())
            words = f"{{{', '.join(fields)}}}"
        elif "items" in node:
            words = f"[{shape(node['items'])}]"
        else:
            words = " | ".join(map(str, node.get("enum", []))) or node.get("type", "any")
        return f"{words} | null" if node["nullable"] else words

    def body(message: dict[str, Any]) -> str:
        return next((shape(form["schema"]) for form in message.get("content", {}).values()), "")

    def answers(responses: dict[str, Any]) -> list[tuple[str, str]]:
        errors = [status for status in responses if int(status) >= 400]
        usual = [(status, body(each)) for status, each in responses.items() if status not in errors]
        return [*usual, ("Errors", ", ".join(errors))]

    return [
        {
            "method": method.upper(),
            "path": path,
            "description": operation.get("description", ""),
            "query": [
                f"{parameter['name']}: {shape(parameter['schema'])}"
                for parameter in operation.get("parameters", [])
                if parameter["in"] == "query"
            ],
            "body": body(operation.get("requestBody", {})),
            "answers": answers(operation["responses"]),
        }
        for path, operations in schema["paths"].items()
        for method, operation in operations.items()
    ]
