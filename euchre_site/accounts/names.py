"""The name that others see."""

import re
import secrets
from collections.abc import Iterable, Mapping
from typing import Any

import tables
from euchre_site.accounts.look_alikes import skeleton
from tables.infra.refusals import Refusal
from tables.infra.text import is_blank, one_line

MAX_LENGTH = 40

# Codes that make letters show in another order, so that "adA" can read "Ada".
_REORDERING = re.compile(r"[\u202a-\u202e\u2066-\u2069]")

_MOODS = "Bold Brave Calm Clever Gentle Happy Jolly Keen Kind Lucky Merry Nimble Plucky Sunny Wise"
_CREATURES = "Badger Beaver Bison Crane Deer Finch Fox Hare Heron Lark Moose Otter Owl Robin Wren"


def friendly_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_CREATURES.split())}"


def was_given(name: str) -> bool:
    mood, _, creature = name.partition(" ")
    return mood in _MOODS.split() and creature in _CREATURES.split()


def checked(name: str) -> str:
    name = one_line(name, "A name", MAX_LENGTH)
    if _REORDERING.search(name):
        raise Refusal("bad_message", "A name can't have codes that change its direction.")
    if is_reserved(name):
        message = f"“{tables.FORMER_PLAYER}” stands for a deleted account. Choose another name."
        raise Refusal("bad_message", message)
    return name


def is_reserved(name: str) -> bool:
    # Case is folded both before and after, since a capital I looks like a small l.
    spellings = skeleton(name.casefold()), skeleton(skeleton(name).casefold())
    return skeleton(tables.FORMER_PLAYER.casefold()) in spellings


def shown(name: str) -> str:
    """For a screen. A name that release 0.1 stored, or an uploaded one, has not been `checked`."""
    return "Unnamed player" if is_blank(name) else _REORDERING.sub("", name)


def told_apart(seats: Iterable[Mapping[str, Any]]) -> list[str]:
    """The names of a record's seats for a screen, with look-alikes numbered as at the table."""
    names = [shown(seat["name"]) for seat in seats]
    looks = [skeleton(name) for name in names]
    return [
        f"{name} ({looks[: at + 1].count(look)})" if looks.count(look) > 1 else name
        for at, (name, look) in enumerate(zip(names, looks, strict=True))
    ]
