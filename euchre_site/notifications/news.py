"""Frames for a player's open `/ws/v1/me/` sockets, in whichever process they are."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from django.db import transaction

from tables.infra import hub

Frame = dict[str, Any]
Waiting = Callable[[int], list[Frame]]

_sources: list[Waiting] = []


class AccessEnded(hub.Event, frozen=True):
    credential: str | None


class AccessRenewed(hub.Event, frozen=True):
    credential: str
    new_credential: str


def send(player_ids: Iterable[int], frame: Frame) -> None:
    """After the commit. Nothing is stored: what must not be missed needs `on_connect` too."""
    publish(player_ids, hub.ToRoom(_encode(frame)))


def on_connect(source: Waiting) -> Waiting:
    """Register what a new socket is sent. It is sent again after an outage of Redis."""
    _sources.append(source)
    return source


def waiting_for(player_id: int) -> list[str]:
    return [_encode(frame) for source in _sources for frame in source(player_id)]


def publish(player_ids: Iterable[int], event: hub.Event) -> None:
    if events := [(room_name(player_id), event) for player_id in set(player_ids)]:
        transaction.on_commit(lambda: hub.publish(*events))


def room_name(player_id: int) -> str:
    return f"me.{player_id}"


def _encode(frame: Frame) -> str:
    return msgspec.json.encode(frame).decode()
