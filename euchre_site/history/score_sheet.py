"""A match hand by hand, for its score sheet."""

from typing import Any

from euchre import Record
from euchre.cards import suit_name
from euchre.seats import team_of

_RESULTS = {"made": "Made it", "march": "March", "euchred": "Euchred", "thrown_in": "Thrown in"}


def teams(record: Record) -> list[str]:
    seats = record.holders[-1]
    return [f"{seats[team]['name']} and {seats[team + 2]['name']}" for team in (0, 1)]


def scores(record: Record) -> list[tuple[int, int]]:
    """The score at the start, and after each hand."""
    running = [record.start]
    for hand in record.match.scored:
        running.append((running[-1][0] + hand.points[0], running[-1][1] + hand.points[1]))
    return running


def rows(record: Record) -> list[dict[str, Any]]:
    sheet, seq = [], 0
    for hand, seats, score in zip(
        record.match.scored, record.holders, scores(record)[1:], strict=True
    ):
        row = {"seq": seq, "score": score, "points": hand.points}
        if hand.maker is not None and hand.trump:
            row |= {
                "maker": seats[hand.maker]["name"],
                "call": suit_name(hand.trump) + (", alone" if hand.alone else ""),
                "tricks": hand.tricks_won[team_of(hand.maker)],
            }
        sheet.append({**row, "result": _RESULTS[str(hand.result)]})
        seq += len(hand.moves)
    return sheet
