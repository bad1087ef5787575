"""Reads an ended match for a page or a download. One that is damaged is set aside, and refused."""

from collections.abc import Callable
from typing import Any, TypeVar

import tables
from euchre import Record
from euchre_site.history.ledger import CONSUMER
from tables import MatchLog
from tables.infra.refusals import Refusal
from tables.models import Match

Read = TypeVar("Read")


class Damaged(Refusal):
    def __init__(self) -> None:
        message = "This match's record is damaged, so it can't be opened. The operator is told."
        super().__init__("not_found", message)


def record_of(match: Match) -> Record:
    return _read(tables.record_of, match)


def exported(match: Match) -> dict[str, Any]:
    """Its record, or else a note in its place, so that the rest of a download is not lost."""
    try:
        return record_of(match).to_json()
    except Damaged as refusal:
        return {"id": str(match.id), "error": refusal.message}


def log_of(match: Match) -> MatchLog:
    return _read(tables.replay, match)


def _read(read: Callable[[Match], Read], match: Match) -> Read:
    with tables.set_aside_on_failure(CONSUMER, match):
        return read(match)
    raise Damaged
