import gzip
import re

import pytest
from asgiref.sync import async_to_sync

from euchre_site.startup.static_cache import CacheStaticFiles
from tests.support.client import Client


def test_a_style_sheet_is_the_same_every_time_in_each_encoding_and_in_part(embedded):
    visitor = Client(embedded.url, None)
    path = re.search(r'href="(/static/[^"]+\.css)"', visitor.get("/").text)[1]

    def get(encoding, **headers):
        answer = visitor.get(path, headers={"Accept-Encoding": encoding, **headers}, stream=True)
        answer.headers.pop("Date", None)
        return answer.status_code, dict(answer.headers), answer.raw.read()

    # No other test asks with these, so the first of each comes from Django.
    plain, packed = get("identity, first"), get("gzip, first")
    assert (get("identity, first"), get("gzip, first")) == (plain, packed)
    assert gzip.decompress(packed[2]) == plain[2]
    assert get("identity, first", Range="bytes=0-9")[::2] == (206, plain[2][:10])
    assert get("identity, first", **{"If-None-Match": plain[1]["ETag"]})[0] == 304


@pytest.mark.parametrize(
    ("path", "status", "cache_control", "times_asked"),
    [
        ("/static/a.1234.css", 200, b"max-age=315360000, public, immutable", 1),
        ("/static/a.css", 200, b"max-age=60, public", 2),
        ("/static/a.1234.css", 404, b"immutable", 2),
        ("/account/", 200, b"immutable", 2),
    ],
)
def test_only_a_static_file_that_never_changes_is_kept(path, status, cache_control, times_asked):
    asked, sent = [], []

    async def pages(scope, receive, send):
        asked.append(scope)
        headers = [(b"Cache-Control", cache_control)]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": b"right ", "more_body": True})
        await send({"type": "http.response.body", "body": b"bower"})

    async def send(message):
        sent.append(message.get("body", b""))

    cached = CacheStaticFiles(pages)
    for _ in range(2):
        async_to_sync(cached.__call__)({"method": "GET", "path": path, "headers": []}, None, send)
    assert (len(asked), b"".join(sent)) == (times_asked, b"right bower" * 2)
