"""The match record: the JSON form in which finished play is shown and exported."""

from collections.abc import Sequence
from typing import Any

from euchre.hand import Hand

FORMAT = 1


def hand_record(hand: Hand, by: Sequence[str]) -> dict[str, Any]:
    """A scored hand. `by` says, move by move, whether a person or the computer made it."""
    if not hand.over:
        raise ValueError("A hand has no record until it is scored.")
    return {
        **hand.deal.to_json(),
        "moves": [
            {"seat": seat, "move": str(move), "by": maker}
            for (seat, move), maker in zip(hand.moves, by, strict=True)
        ],
        "points": list(hand.points),
    }
