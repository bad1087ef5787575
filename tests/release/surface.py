"""Lists every public name, as lines of text. `python -m tests.release.surface` adds new ones to
surface.txt, from which none may ever go."""

import dataclasses
import inspect
import re
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import get_args

from websockets.sync.client import connect

from euchre_site import cli
from tables.sockets import protocol
from tests.support.client import Client, TableSocket, play
from tests.support.server import Server

PROMISED = Path(__file__).with_name("surface.txt")
ROOT = Path(__file__).parents[2]
MODULES = ("euchre", "euchre.egn", "euchre.files", "euchre.shuffle", "bots")


def library():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield from _described(f"{module.__name__}.{name}", getattr(module, name))


def _described(name, thing):
    yield f"library {name}"
    if inspect.isroutine(thing) or dataclasses.is_dataclass(thing):
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            where = "keyword" if each.kind is each.KEYWORD_ONLY else place
            yield f"library {name}({each.name}) at {where}"
            if each.default is not each.empty:
                yield f"library {name}({each.name}) is optional"
    if inspect.isclass(thing):
        for member in vars(thing):
            if not member.startswith("_"):
                yield from _described(f"{name}.{member}", getattr(thing, member))


def commands():
    [subcommands] = cli._parser()._subparsers._group_actions
    for name, parser in subcommands.choices.items():
        for action in parser._actions:
            yield f"command {name} {' '.join(action.option_strings) or action.metavar}"
    for file in ROOT.glob("euchre_site/**/management/commands/[a-z]*.py"):
        yield f"command manage {file.stem}"


def settings():
    files = [*ROOT.glob("euchre_site/settings/*.py"), *ROOT.glob("euchre_site/startup/*.py")]
    code = "".join(file.read_text() for file in files)
    for name in re.findall(r'(?:text|switch)\("([A-Z_]+)"', code):
        yield f"setting {name}"


def _fields(prefix, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{prefix}.{key}"
            # These are keyed by card and by rule.
            if key not in ("why_not", "rules"):
                yield from _fields(f"{prefix}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(f"{prefix}[]", inner)


def routes(client):
    schema = client.expect(200, "GET", "/api/v1/schema/")

    def properties(prefix, node):
        if isinstance(node, list):
            for inner in node:
                yield from properties(prefix, inner)
        elif isinstance(node, dict):
            if "$ref" in node:
                node = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
            for name, inner in node.get("properties", {}).items():
                yield f"{prefix}.{name}"
                yield from properties(f"{prefix}.{name}", inner)
            yield from properties(
                prefix, [inner for key, inner in node.items() if key != "properties"]
            )

    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            yield (route := f"route {method.upper()} {path}")
            yield from (f"{route} ?{each['name']}" for each in operation.get("parameters", []))
            yield from properties(f"{route} body", operation.get("requestBody"))
            for status, answer in operation["responses"].items():
                yield from properties(f"{route} {status}", answer)


def socket_and_record(client):
    for kind in get_args(protocol.Incoming):
        for field in ("type", *kind.__struct_fields__):
            yield f"sent {kind.__struct_config__.tag}.{field}"
    table = client.connect(client.make_table(rules={"hands": 4}))
    table.start()
    state = play(table, until=lambda state: True)
    for kind, fields in {
        "hint": {"match": state["match"], "seq": state["seq"]},
        "chat": {"text": "Hello"},
    }.items():
        table.send(kind, **fields)
        yield from _fields(f"received {kind}", table.receive(kind))
    table.send("start")
    yield from _fields("received error", table.receive("error"))
    play(table)
    for state in table.states:
        yield from _fields("received state", state)
    yield from _fields("record", client.record(state["match"]))


def lobby_and_news(host, friend):
    """The frames of the other two sockets, as two people become friends and one declines a seat."""

    def listen(client, path):
        address = client.url.replace("http", "ws") + path
        opened = connect(address, additional_headers=client.headers, proxy=None)
        return TableSocket(sockets.enter_context(opened))

    with ExitStack() as sockets:
        code = host.make_table(["me", "open", "open", "open"], visibility="public")
        yield from _fields("received lobby", listen(host, "/ws/v1/lobby/").receive("lobby"))
        ours, theirs = (listen(client, "/ws/v1/me/") for client in (host, friend))
        for socket in ours, theirs:
            socket.send("ping")
            socket.receive("pong")
        for one, other in (host, friend), (friend, host):
            one.request("PUT", f"/api/v1/friends/{other.player['id']}/").raise_for_status()
        yield from _fields("news friends", ours.receive("friends"))
        invitation = {"player": friend.player["id"], "table": code}
        host.expect(201, "POST", "/api/v1/invitations/", json=invitation)
        yield from _fields("news invitation", theirs.receive("invitation"))
        friend.request("DELETE", f"/api/v1/invitations/{code}/").raise_for_status()
        for socket, kind in (theirs, "invitation_ended"), (ours, "invitation_declined"):
            yield from _fields(f"news {kind}", socket.receive(kind))


def present(url):
    with Client(url) as client:
        served = *routes(client), *socket_and_record(client)
        news = lobby_and_news(Client(url), Client(url))
        return {*library(), *commands(), *settings(), *served, *news}


if __name__ == "__main__":
    with Server() as server:
        names = present(server.url)
    promised = PROMISED.read_text().splitlines() if PROMISED.exists() else []
    PROMISED.write_text("".join(f"{name}\n" for name in sorted({*promised, *names})))
