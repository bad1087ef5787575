"""The API's reference page, drawn from its OpenAPI schema."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs.html", {"routes": _routes()})


@cache
def _routes() -> list[dict[str, Any]]:
    schema = SchemaGenerator().get_schema(public=True)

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
            "answers": [(status, body(each)) for status, each in operation["responses"].items()],
        }
        for path, operations in schema["paths"].items()
        for method, operation in operations.items()
    ]
