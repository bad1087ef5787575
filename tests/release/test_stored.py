"""What each release stored still opens whole. The fixtures are never edited."""

import html
import json
import re

import pytest
from django.core.management import call_command

from euchre import files
from tests.release.capture import PASSWORD, Visitor, answer_to
from tests.release.restore import STORED, expected_of, server_with
from tests.support.client import Client, finished, play

each_release = pytest.mark.parametrize(
    "folder", sorted(STORED.iterdir()), ids=lambda folder: folder.name
)


def holds(now, then):
    """Whether everything that was there still is. Fields may have been added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def pages_from_home(browser):
    """Opens whatever is within two links of Home, but for more than one query of a page."""
    opened, links = {}, {"/"}
    for _ in range(3):
        fresh = {link.partition("?")[0]: link for link in sorted(links)}
        for path in fresh.keys() - opened.keys():
            opened[path] = page = browser.get(browser.url + html.unescape(fresh[path]))
            assert page.ok, fresh[path]
            links |= set(re.findall(r'<a [^>]*href="(/[^"#]*)', page.text))
    return opened


@each_release
def test_exported_records_open_whole(folder):
    records = sorted(folder.glob("*.json"))
    assert records
    for file in records:
        record = files.read(file.read_bytes())
        assert holds(record.to_json(), json.loads(file.read_bytes()))
        notation = files.read(file.with_suffix(".egn").read_bytes()).match
        assert [hand.moves for hand in notation.scored] == [
            hand.moves for hand in record.match.scored
        ]


@each_release
def test_the_database_opens_whole_and_its_match_in_play_can_be_finished(folder):
    expected, server = expected_of(folder), server_with(folder)
    with server, Client(server.url, None) as zoe, Client(server.url, None) as friend:
        for client, token in zip((zoe, friend), expected["tokens"], strict=True):
            client.headers["Authorization"] = f"Bearer {token}"
        for path, answer in expected["answers"].items():
            assert holds(answer_to(zoe, path), answer), path
        browser = Visitor(server.url)
        browser.submit("/account/login/", login="Zoë", password=PASSWORD)
        assert "The day’s board" in browser.get(f"{server.url}/daily/?day={expected['day']}").text
        for path, text in expected.get("files", {}).items():
            assert browser.get(server.url + path).text == text, path
        assert len(pages_from_home(browser)) > 20
        sockets = [client.connect(expected["table"]) for client in (zoe, friend)]
        assert holds(sockets[0].view, expected["view"])
        assert finished(play(*sockets))


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run")
