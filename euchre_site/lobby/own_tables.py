"""A player's tables as Home lists them, each seen from their own seat."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import tables
from euchre.seats import partner_of
from euchre_site.daily.models import KIND as DAILY
from tables import Status
from tables.models import Table

_FINISHED_SHOWN = 3


@dataclass(frozen=True)
class OwnTable:
    code: str
    status: str
    label: str
    """Such as "Second try". An ordinary table's is blank."""
    day: date | None
    """Set for the daily deals."""
    public: bool
    rated: bool
    seat: int
    others: list[dict[str, Any]]
    """Whoever is seated, the partner first, as the `face` tag takes them."""
    score: tuple[int, int] | None
    """Ours, then theirs."""
    company_present: bool
    recorded: bool
    changed_at: datetime

    @property
    def alone(self) -> bool:
        return all(other["id"] is None for other in self.others)

    @property
    def costs_a_loss(self) -> bool:
        """Whether leaving does."""
        return self.rated and self.status == Status.PLAYING

    @property
    def needs_you(self) -> bool:
        return self.company_present or (self.recorded and self.status != Status.FINISHED)


def describe(table: Table, player_id: int) -> OwnTable:
    listed, seats, origin = tables.listing(table)["seats"], table.seats.all(), table.get_origin()
    own = next(seat.position for seat in seats if seat.player_id == player_id)
    others = [seats[(own + step) % 4] for step in (2, 1, 3)]
    score = table.score if table.status != Status.WAITING else None
    return OwnTable(
        code=table.code,
        status=table.status,
        label=origin.label,
        day=date.fromisoformat(origin.key) if origin.kind == DAILY else None,
        public=table.is_public,
        rated=table.rated,
        seat=own,
        others=[
            {
                "id": seat.player_id,
                "name": listed[seat.position]["name"],
                "face": getattr(seat.player, "face", None),
            }
            for seat in others
            if not seat.is_open
        ],
        score=(score[own % 2], score[1 - own % 2]) if score else None,
        company_present=any(s.player_id and listed[s.position]["connected"] for s in others),
        recorded=table.get_policy().recorded,
        changed_at=table.changed_at,
    )


def of(player_id: int) -> list[OwnTable]:
    """The most pressing comes first, and after that the latest."""
    found = [*tables.tables_of(player_id), *tables.finished_tables_of(player_id)[:_FINISHED_SHOWN]]
    # The seats are read a moment after the tables, and the player may have left in between.
    described = [
        describe(table, player_id)
        for table in found
        if any(seat.player_id == player_id for seat in table.seats.all())
    ]
    return sorted(described, key=_urgency, reverse=True)


def _urgency(table: OwnTable) -> tuple[bool, ...]:
    return table.costs_a_loss, table.company_present, table.needs_you


def find(player_id: int, code: str) -> Table | None:
    unfinished = tables.tables_of(player_id).filter(code=code).first()
    return unfinished or tables.finished_tables_of(player_id).filter(code=code).first()


def partner_has_left(table: Table, seat: int) -> bool:
    tenures = tables.tenures_of(table.match) if table.match else []
    return any(each.position == partner_of(seat) and each.left_at for each in tenures)
