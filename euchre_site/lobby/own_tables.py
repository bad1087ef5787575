"""A player's tables as Home lists them, each seen from their own seat."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Q

import tables
from euchre.seats import partner_of
from euchre_site.daily.models import KIND as DAILY
from tables import Status
from tables.models import Table, Tenure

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
    seated: bool
    """False while a bot has the seat, which is kept for them or is theirs from the next deal."""
    must_sit: bool
    """Whether going back has to ask for that seat."""
    has_left: bool
    """Whether they gave the seat up themselves, in this match."""
    others: list[dict[str, Any]]
    """Whoever is seated, the partner first, as the `face` tag takes them."""
    score: tuple[int, int] | None
    """Ours, then theirs."""
    company_present: bool
    recorded: bool
    scheduled: bool
    """Whether it keeps time with other tables, which count the hands that were played at it."""
    invitation_may_die: bool
    """Whether they are the host of a waiting room, whose link ends with it."""
    changed_at: datetime

    @property
    def alone(self) -> bool:
        return all(other["id"] is None for other in self.others)

    @property
    def costs_a_loss(self) -> bool:
        """Whether leaving does."""
        return self.seated and self.rated and self.status == Status.PLAYING

    @property
    def needs_you(self) -> bool:
        unfinished = self.seated and self.recorded and self.status != Status.FINISHED
        return (self.company_present and not self.has_left) or unfinished


def _position(table: Table, player_id: int) -> int | None:
    """The player's seat, or else the one that they have claimed, or else one kept for them."""
    for field in "player_id", "claimant_id", "kept_for_id":
        for seat in table.seats.all():
            if getattr(seat, field) == player_id:
                return seat.position
    return None


def describe(table: Table, player_id: int) -> OwnTable:
    listed, seats, origin = tables.listing(table)["seats"], table.seats.all(), table.get_origin()
    own = _position(table, player_id)
    assert own is not None
    others = [seats[(own + step) % 4] for step in (2, 1, 3)]
    score = table.score if table.status != Status.WAITING else None
    must_sit = player_id not in (seats[own].player_id, seats[own].claimant_id)
    return OwnTable(
        code=table.code,
        status=table.status,
        label=origin.label,
        day=date.fromisoformat(origin.key) if origin.kind == DAILY else None,
        public=table.is_public,
        rated=table.rated,
        seat=own,
        seated=seats[own].player_id == player_id,
        must_sit=must_sit,
        has_left=must_sit and any(each.player_id == player_id for each in _leavers(table)),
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
        scheduled=table.starts_at is not None,
        invitation_may_die=table.host_id == player_id and table.status == Status.WAITING,
        changed_at=table.changed_at,
    )


def of(player_id: int) -> list[OwnTable]:
    """The most pressing comes first, and after that the latest."""
    # An evening's tables would pile up here, with nothing left to do at any of them.
    finished = tables.finished_tables_of(player_id).filter(starts_at=None)
    expecting, attended = tables.tables_expecting(player_id), Q(paused_at__isnull=True)
    found = {
        table.code: table
        for table in [
            *tables.tables_of(player_id),
            # Nobody can sit down in the middle of a rated match.
            *expecting.filter(attended).exclude(rated=True, status=Status.PLAYING),
            *finished.filter(attended),
            *finished[:_FINISHED_SHOWN],
        ]
    }
    # The seats are read a moment after the tables, and the player may have left in between.
    described = [
        describe(table, player_id)
        for table in found.values()
        if _position(table, player_id) is not None
    ]
    return sorted(described, key=_urgency, reverse=True)


def _urgency(table: OwnTable) -> tuple[bool, ...]:
    return table.costs_a_loss, table.needs_you, table.company_present, table.seated


def find(player_id: int, code: str) -> Table | None:
    for listed in tables.tables_of, tables.finished_tables_of, tables.tables_expecting:
        if table := listed(player_id).filter(code=code).first():
            return table
    return None


def give_up(player_id: int, code: str) -> None:
    tables.leave(code, player_id)
    # A seat that is left in mid-match is kept for its player, and Home would go on listing it.
    if tables.tables_expecting(player_id).filter(code=code).exists():
        tables.leave(code, player_id)


def partner_has_left(table: Table, seat: int) -> bool:
    return any(each.position == partner_of(seat) for each in _leavers(table))


def _leavers(table: Table) -> list[Tenure]:
    return [each for each in tables.tenures_of(table.match) if each.left_at] if table.match else []
