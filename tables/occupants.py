"""How a seat's occupant is described, in states and in records."""

from typing import Any

from tables.models import Occupant, Seat

BOT_NAMES = ("Hazel", "Otis", "Mabel", "Walt")
FORMER_PLAYER = "Former player"


def describe(occupant: Occupant) -> dict[str, Any]:
    if occupant.level:
        return {"name": BOT_NAMES[occupant.position], "kind": "bot", "level": occupant.level}
    if isinstance(occupant, Seat) and occupant.is_open:
        return {"name": None, "kind": "open"}
    return {"name": str(occupant.player or FORMER_PLAYER), "kind": "human"}
