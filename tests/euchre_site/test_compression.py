import gzip

import pytest

from tests.support.client import Client, play


@pytest.fixture(scope="module")
def played(embedded):
    """A player, and the id of a match that they have finished."""
    with Client(embedded.url) as player:
        table = player.connect(player.make_table(rules={"hands": 4}))
        table.start()
        play(table)
        yield player, table.state["match"]


def on_the_wire(client, path, encoding):
    answer = client.get(path, headers={"Accept-Encoding": encoding}, stream=True)
    assert answer.status_code == 200
    return answer.headers, answer.raw.read()


@pytest.mark.parametrize(
    "path",
    ["/matches/{}/replay/", "/api/v1/schema/", "/api/v1/matches/{}/", "/api/v1/matches/{}/egn/"],
)
def test_pages_and_records_are_compressed_for_whoever_accepts_it(played, path):
    player, match = played
    plain_headers, plain = on_the_wire(player, path.format(match), "identity")
    headers, packed = on_the_wire(player, path.format(match), "gzip")
    assert "Content-Encoding" not in plain_headers
    assert headers["Content-Encoding"] == "gzip" and "Accept-Encoding" in headers["Vary"]
    assert len(packed) < len(gzip.decompress(packed)) == len(plain)


def test_a_streamed_static_file_is_sent_as_it_was_stored(played):
    """A picture has no compressed copy, so only the middleware could compress it."""
    headers, body = on_the_wire(played[0], "/static/img/icon-512.png", "gzip")
    assert "Content-Encoding" not in headers and int(headers["Content-Length"]) == len(body)
