"""A stored decision as a page shows it. What is stored is never changed."""

import re
from typing import Any

_COST = re.compile(r"(?<=\bcost )\d+\.\d\d(?= points)")


def points_of(decision: dict[str, Any], move: str) -> float | None:
    return next((each["points"] for each in decision["choices"] if each["move"] == move), None)


def shown(decision: dict[str, Any]) -> dict[str, Any]:
    """Its cost is the gap in its own table. An older review's cost also allowed for the score."""
    best, chosen = (points_of(decision, decision[name]) for name in ("best", "move"))
    if not decision["cost"] or best is None or chosen is None:
        return decision
    cost = round(best - chosen, 2)
    return {**decision, "cost": cost, "reason": _COST.sub(f"{cost:.2f}", decision["reason"])}
