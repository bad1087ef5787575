"""Goes through a record, and judges every move."""

from collections.abc import Iterator
from typing import Any

import tables
from bots import warm_up
from euchre import Match, Move, Record
from euchre_site.history.finished import Part


def positions(record: Record) -> Iterator[tuple[Match, Move, str]]:
    """The match before each move, that move, and who made it."""
    match = Match(record.match.rules, record.start)
    for hand, played_by in zip(record.match.scored, record.by, strict=True):
        match = match.deal(hand.deal)
        for (_, move), by in zip(hand.moves, played_by, strict=True):
            yield match, move, by
            match = match.apply(move)


def decisions(part: Part, first_seq: int, *, duplicate: bool) -> Iterator[dict[str, Any]]:
    """From this move of the match to the end of the part."""
    warm_up()
    # Imported here, so that a web process in production never loads the kernel.
    from bots import coach

    for seq, (match, move, by) in enumerate(positions(part.record), part.first_seq):
        if seq < first_seq:
            continue
        view = match.view(match.turn)
        seen, seed = tables.bot_view(view, part.record.id or "", seq, duplicate=duplicate)
        verdict = coach.judge(seen, move, seed)
        yield {
            "seq": seq,
            "seat": view.seat,
            "move": str(move),
            "best": str(verdict.best),
            "cost": round(verdict.cost, 3),
            "by": by,
            "hand": part.first_hand + len(match.scored) + 1,
            "stage": "play" if move.kind in ("play", "discard") else "bidding",
            "reason": verdict.reason,
            "choices": [
                {"move": str(each), "words": coach.in_words(view, each), "points": round(points, 2)}
                for each, points in verdict.choices
            ],
        }


def costs(judged: list[dict[str, Any]]) -> list[dict[str, float]]:
    totals = [{"bidding": 0.0, "play": 0.0} for _ in range(4)]
    for decision in judged:
        if decision["by"] == "person":
            totals[decision["seat"]][decision["stage"]] += decision["cost"]
    return totals
