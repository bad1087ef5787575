"""Goes through a record, and judges every move whose seat's cards are known."""

from collections.abc import Iterator
from typing import Any

import tables
from bots import warm_up
from bots.words import in_words
from euchre import Match, Move, Record
from euchre_site.history.finished import FinishedMatch
from euchre_site.review import gaps


def positions(record: Record) -> Iterator[tuple[Match, Move, str]]:
    """The match before each move, that move, and who made it."""
    match = Match(record.match.rules, record.start)
    for hand, played_by in zip(record.match.scored, record.by, strict=True):
        match = match.deal(hand.deal)
        for (_, move), by in zip(hand.moves, played_by, strict=True):
            yield match, move, by
            match = match.apply(move)


def is_duplicate(finished: FinishedMatch) -> bool:
    return bool(finished.match and finished.match.get_policy().duplicate)


def decisions(finished: FinishedMatch, first_seq: int) -> Iterator[dict[str, Any] | None]:
    """From this move of the match to the end of its part. None for a move that is left out."""
    warm_up()
    # Imported here, so that a web process in production never loads the kernel.
    from bots import coach

    part, duplicate = finished.part_with(finished.hand_at(first_seq)), is_duplicate(finished)
    missing = [gaps.in_hand(finished, number) for number in range(part.first_hand, part.end_hand)]
    for seq, (match, move, by) in enumerate(positions(part.record), part.first_seq):
        number = len(match.scored)
        if seq < first_seq:
            continue
        if seq in missing[number].left_out:
            yield None
            continue
        known = gaps.since_last_guess(match, missing[:number])
        view = gaps.without_guesses(known.view(match.turn), missing[number])
        seen, seed = tables.bot_view(view, part.record.id or "", seq, duplicate=duplicate)
        verdict = coach.judge(seen, move, seed)
        yield {
            "seq": seq,
            "seat": view.seat,
            "move": str(move),
            "best": str(verdict.best),
            "cost": round(verdict.cost, 3),
            "by": by,
            "hand": part.first_hand + number + 1,
            "stage": "play" if move.kind in ("play", "discard") else "bidding",
            "reason": verdict.reason,
            "choices": [
                {"move": str(each), "words": in_words(view, each), "points": round(points, 2)}
                for each, points, _ in verdict.choices
            ],
        }


def costs(judged: list[dict[str, Any]]) -> list[dict[str, float]]:
    totals = [{"bidding": 0.0, "play": 0.0} for _ in range(4)]
    for decision in judged:
        if decision["by"] == "person":
            totals[decision["seat"]][decision["stage"]] += decision["cost"]
    return totals
