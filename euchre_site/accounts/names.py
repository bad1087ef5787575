"""The name that others see."""

import secrets

from tables.infra.text import one_line

MAX_LENGTH = 40

_MOODS = "Bold Brave Calm Clever Gentle Happy Jolly Keen Kind Lucky Merry Nimble Plucky Sunny Wise"
_CREATURES = "Badger Beaver Bison Crane Deer Finch Fox Hare Heron Lark Moose Otter Owl Robin Wren"


def friendly_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_CREATURES.split())}"


def was_given(name: str) -> bool:
    mood, _, creature = name.partition(" ")
    return mood in _MOODS.split() and creature in _CREATURES.split()


def checked(name: str) -> str:
    return one_line(name, "A name", MAX_LENGTH)
