"""Reads and checks a request's JSON body and its query string."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.http import HttpRequest
from rest_framework import parsers, serializers
from rest_framework.exceptions import ParseError

from euchre_site.web.api_errors import sentences
from tables.infra.refusals import Refusal

MAX_BODY_BYTES = 64 * 1024


class JSONParser(parsers.JSONParser):
    """Refuses a huge or absurdly nested body at once."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            raise ParseError(f"The body can have at most {MAX_BODY_BYTES} bytes.")
        try:
            return msgspec.json.decode(body)
        except (ValueError, msgspec.DecodeError) as fault:
            raise ParseError(f"The body is not JSON: {fault}.") from None
        except RecursionError:
            raise ParseError("The body is nested too deeply.") from None


def query(serializer: type[serializers.Serializer[Any]], request: HttpRequest) -> dict[str, Any]:
    """A request's query, checked in the same way for a page as for the API."""
    form = serializer(data={name: value for name, value in request.GET.items() if value})
    if not form.is_valid():
        raise Refusal("bad_message", " ".join(sentences(form.errors)))
    return dict(form.validated_data)
