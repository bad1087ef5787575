"""Reads. None of these changes anything."""

from collections.abc import Collection
from typing import Any

from euchre.record import FORMAT
from tables import log, occupants, states
from tables.events import Snapshot
from tables.live import Live
from tables.models import Match, Status, Table
from tables.refusals import Refusal


def is_open(code: str) -> bool:
    return Table.objects.filter(code=code).exclude(status=Status.CLOSED).exists()


def versions(codes: Collection[str]) -> dict[str, int]:
    return dict(Table.objects.filter(code__in=codes).values_list("code", "version"))


def snapshot(code: str) -> Snapshot:
    try:
        return states.snapshot(Live.load(code))
    except Refusal:
        return states.snapshot(Live(Table(code=code, status=Status.CLOSED), []))


def table_in_play(player_id: int) -> Table | None:
    """The table that this player would want to return to."""
    tables = Table.objects.filter(seats__player=player_id, status=Status.PLAYING)
    return tables.order_by("-turn_began_at").first()


def record(match: Match) -> dict[str, Any]:
    """The record of a finished match."""
    progress = log.load(match)
    tenures = match.tenures.select_related("player").order_by("first_hand", "id")
    seats = {tenure.position: occupants.describe(tenure) for tenure in tenures}
    return {
        "format": FORMAT,
        "id": str(match.id),
        "rules": match.rules,
        "score": list(progress.game.score),
        "seats": [seats[position] for position in sorted(seats)],
        "hands": [progress.hand_record(number) for number in range(len(progress.game.scored))],
    }
