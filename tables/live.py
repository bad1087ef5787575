"""A table as it stands: its row, its seats and its game, read together."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from tables import log
from tables.models import Seat, Status, Table
from tables.refusals import no_such_table


class TurnId(NamedTuple):
    """Names one decision for good, so that anything which answers it late is seen to be stale."""

    code: str
    match: str
    seq: int


@dataclass(slots=True)
class Live:
    table: Table
    seats: list[Seat]
    progress: log.Progress | None = None

    @classmethod
    def load(cls, code: str) -> Self:
        tables = Table.objects.select_related("match").exclude(status=Status.CLOSED)
        try:
            table = tables.get(code=code)
        except Table.DoesNotExist:
            raise no_such_table() from None
        seats = list(table.seats.select_related("player").order_by("position"))
        return cls(table, seats, log.load(table.match) if table.match else None)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id is not None]

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    @property
    def on_turn(self) -> Seat | None:
        turn = self.progress.game.turn if self.progress else None
        return None if turn is None else self.seats[turn]

    @property
    def turn_id(self) -> TurnId | None:
        if self.progress is None or self.on_turn is None:
            return None
        return TurnId(self.table.code, str(self.progress.match_id), self.progress.seq)

    @property
    def bot_on_turn(self) -> str | None:
        """The level of the bot that has to move now, if one has."""
        return (self.on_turn.level or None) if self.on_turn else None

    @property
    def allows_hints(self) -> bool:
        return not self.table.rated
