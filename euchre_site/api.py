"""What every route of the API shares."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework import pagination, parsers
from rest_framework.exceptions import ParseError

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


class Pages(pagination.PageNumberPagination):
    page_size = 50
