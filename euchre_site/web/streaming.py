"""Sends a long answer as it is made, and leaves most of the process's time to the tables."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers

_WHOLE_BYTES = 48 * 1024
_CHUNK_BYTES = 8 * 1024
# Seconds of rest for each second of CPU, so that all streams together take about a quarter.
_REST = 3
_GZIP_FORMAT = 16 + zlib.MAX_WBITS

_streams = 0


def answer(request: HttpRequest, pieces: Iterator[str], content_type: str) -> HttpResponseBase:
    """A short answer is sent whole. `pieces` may query, but must hold no cursor open."""
    opening = _take(pieces, _WHOLE_BYTES)
    if len(opening) < _WHOLE_BYTES:
        return HttpResponse(opening, content_type=content_type)
    chunks = _chunks(opening, pieces)
    response = StreamingHttpResponse(content_type=content_type)
    patch_vary_headers(response, ["Accept-Encoding"])
    # Django would gzip each chunk apart, and some browsers read only the first.
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        chunks, response["Content-Encoding"] = _gzipped(chunks), "gzip"
    # Given a plain iterator, Django would read all of it before it sent any.
    response.streaming_content = _paced(chunks)
    return response


def _take(pieces: Iterator[str], size: int) -> bytes:
    """At least this many bytes, unless the pieces run out."""
    taken = bytearray()
    for piece in pieces:
        taken += piece.encode()
        if len(taken) >= size:
            break
    return bytes(taken)


def _chunks(opening: bytes, pieces: Iterator[str]) -> Iterator[bytes]:
    yield opening
    while chunk := _take(pieces, _CHUNK_BYTES):
        yield chunk


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=_GZIP_FORMAT)
    for chunk in chunks:
        # Flushed, so that a proxy does not take a slow stream for a dead one.
        yield packer.compress(chunk) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()


async def _paced(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    global _streams
    _streams += 1
    try:
        while True:
            chunk, seconds = await sync_to_async(_next_chunk)(chunks)
            if chunk is None:
                return
            yield chunk
            await asyncio.sleep(seconds * ((_REST + 1) * _streams - 1))
    finally:
        _streams -= 1


def _next_chunk(chunks: Iterator[bytes]) -> tuple[bytes | None, float]:
    """With the CPU time that it took."""
    began = time.thread_time()
    try:
        return next(chunks, None), time.thread_time() - began
    finally:
        # A pool has few connections, and a stream can last for minutes.
        if getattr(connection, "pool", None) and not connection.in_atomic_block:
            connection.close()
