"""How a seat's occupant is described, in states and in records."""

from typing import Any

from tables.models import Occupant, Seat

_BOT_NAMES = ("Hazel", "Otis", "Mabel", "Walt")
_DELETED = "Former player"


def describe(occupant: Occupant) -> dict[str, Any]:
    if occupant.level:
        return {"name": _BOT_NAMES[occupant.position], "kind": "bot", "level": occupant.level}
    if isinstance(occupant, Seat) and occupant.is_open:
        return {"name": None, "kind": "open"}
    return {"name": str(occupant.player or _DELETED), "kind": "human"}
