"""How a seat's occupant is named, in states and in records."""

from typing import Any

from tables.domain.enums import Level

BOT_NAMES = ("Hazel", "Otis", "Mabel", "Walt")
FORMER_PLAYER = "Former player"


def describe_occupant(position: int, level: str, name: str | None) -> dict[str, Any]:
    """A bot of this level, or else a person. A bot with no name has its position's."""
    if level:
        return {"name": name or BOT_NAMES[position], "kind": "bot", "level": Level(level).value}
    return {"name": name or FORMER_PLAYER, "kind": "human"}
