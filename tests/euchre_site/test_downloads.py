"""Long downloads, which are sent as they are made."""

import json
import zlib

import pytest

import tables
from euchre import Rules
from euchre_site.web import streaming
from tables.domain import hosting
from tables.models import Move
from tables.store.commit import commit
from tests.support.downloads import body_of, chunks_of
from tests.tables.party import SOLO, Party, browser, guest

pytestmark = pytest.mark.django_db


@pytest.fixture
def played(clock):
    """A player's browser, and the ids of their three matches."""
    party, ids = Party(SOLO, rules=Rules(target=1)), []
    for count in range(3):
        if count:
            commit(party.code, hosting.start, party.host)
        ids.append(str(party.finish().id))
        clock.skip(60)
    return browser(party.host), ids


def stream_everything(monkeypatch):
    monkeypatch.setattr(streaming, "_WHOLE_BYTES", 1)
    monkeypatch.setattr(streaming, "_CHUNK_BYTES", 1)


@pytest.mark.parametrize("path", ["/account/download/", "/history.csv"])
def test_a_streamed_download_is_the_same_file_in_one_gzip_member(played, monkeypatch, path):
    client, ids = played
    whole = client.get(path).content
    assert all(id.encode() in whole for id in ids)
    stream_everything(monkeypatch)
    assert body_of(client.get(path)) == whole
    answer = client.get(path, headers={"Accept-Encoding": "gzip"})
    chunks, unpacker = chunks_of(answer), zlib.decompressobj(31)
    assert answer.is_async and answer["Content-Encoding"] == "gzip" and len(chunks) > 3
    assert unpacker.decompress(b"".join(chunks)) == whole and unpacker.eof


def test_a_download_replays_one_match_and_then_rests(played, monkeypatch):
    client, _ = played
    steps, record_of = [], tables.record_of

    async def rest(seconds):
        steps.append("rest")

    stream_everything(monkeypatch)
    monkeypatch.setattr(streaming.asyncio, "sleep", rest)
    monkeypatch.setattr(tables, "record_of", lambda match: steps.append("play") or record_of(match))
    answer = client.get("/account/download/")
    assert not steps
    body_of(answer)
    assert "play rest play rest play rest" in " ".join(steps)


def test_one_damaged_match_does_not_spoil_the_download(played):
    client, ids = played
    client.get("/history/")
    Move.objects.filter(match=ids[1], seq=0).update(text="play 9C")
    matches = json.loads(body_of(client.get("/account/download/")))["matches"]
    assert [match["id"] for match in matches] == ids
    assert ["error" in match for match in matches] == [False, True, False]


def test_the_spreadsheet_is_limited_in_rate(settings):
    settings.RATE_LIMITS = True
    client = browser(guest())
    assert [client.get("/history.csv").status_code for _ in range(61)] == [200] * 60 + [429]
