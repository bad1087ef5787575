"""Answers for styles and scripts from memory, since a table's page asks for about a hundred."""

from typing import Any

from cachetools import LRUCache
from django.conf import settings

from euchre_site.web.asgi_types import Message, Receive, Send

_MAX_BYTES = 16 * 1024 * 1024
# Roughly what an answer's headers and key take, so that tiny files can't be kept without end.
_BYTES_BESIDE_BODY = 2048
_MAX_ENCODINGS_LENGTH = 100
_CONDITIONS = {b"range", b"if-none-match", b"if-modified-since"}


class CacheStaticFiles:
    """Repeats Django's first answer, headers and all, for a file whose name holds its hash.

    Through Django, each request would start threads and pass between them several times.
    """

    def __init__(self, pages: Any) -> None:
        self._pages = pages
        self._answers: LRUCache[Any, Any] = LRUCache(_MAX_BYTES, lambda answer: _size(answer[1]))

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        key = _key(scope)
        if key is None:
            await self._pages(scope, receive, send)
        elif answer := self._answers.get(key):
            headers, body = answer
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": body})
        else:
            await self._pages(scope, receive, self._keeping(key, send))

    def _keeping(self, key: Any, send: Send) -> Send:
        messages = []

        async def keep_and_send(message: Message) -> None:
            messages.append(message)
            start, *parts = messages
            if parts and not message.get("more_body") and _never_changes(start):
                body = b"".join(part.get("body", b"") for part in parts)
                if _size(body) <= _MAX_BYTES:
                    self._answers[key] = tuple(start["headers"]), body
            await send(message)

        return keep_and_send


def _key(scope: Message) -> tuple[str, str, bytes] | None:
    """All that the answer depends on, or None unless this asks for the whole of a static file."""
    if scope["method"] != "GET" or not scope["path"].startswith(settings.STATIC_URL):
        return None
    headers = scope["headers"]
    encodings = b",".join(value for name, value in headers if name == b"accept-encoding")
    if len(encodings) > _MAX_ENCODINGS_LENGTH or any(name in _CONDITIONS for name, _ in headers):
        return None
    return scope.get("scheme", "http"), scope["path"], encodings


def _never_changes(start: Message) -> bool:
    return start["status"] == 200 and any(
        name.lower() == b"cache-control" and b"immutable" in value
        for name, value in start["headers"]
    )


def _size(body: bytes) -> int:
    return len(body) + _BYTES_BESIDE_BODY
