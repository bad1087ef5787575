"""A table as it stands: its row, its seats and its game, read together."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from tables import log
from tables.models import By, Kind, Level, Seat, Status, Table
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
        seats = list(table.seats.select_related("player", "claimant").order_by("position"))
        return cls(table, seats, log.load(table.match) if table.match else None)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id is not None]

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    @property
    def in_play(self) -> bool:
        return self.table.status == Status.PLAYING

    @property
    def attended(self) -> bool:
        """Whether some person is both present and playing."""
        return any(seat.is_connected and not seat.stand_in for seat in self.seats)

    @property
    def paused(self) -> bool:
        # A table of four bots was made to be watched, and has nobody to wait for.
        return self.in_play and bool(self.people) and not self.attended

    @property
    def on_turn(self) -> Seat | None:
        turn = self.progress.game.turn if self.progress and self.in_play else None
        return None if turn is None else self.seats[turn]

    @property
    def turn_id(self) -> TurnId | None:
        if self.progress is None or self.on_turn is None:
            return None
        return TurnId(self.table.code, str(self.progress.match_id), self.progress.seq)

    @property
    def bot_on_turn(self) -> str | None:
        """The level of the bot that has to move now, if one has."""
        seat = self.on_turn
        if seat is None:
            return None
        if not self.paused:
            # A stand-in is no better than Medium, so that leaving never pays.
            return seat.level or (Level.MEDIUM.value if seat.stand_in else None)
        # An idle person comes back by moving, so the bots play on until it is a person's turn.
        watched = any(other.is_connected for other in self.seats)
        return seat.level if seat.level and watched else None

    @property
    def bot_holds_back(self) -> bool:
        """A stand-in gives a person who is connected a moment in which to move first."""
        return bool(self.bot_on_turn and self.on_turn and self.on_turn.is_connected)

    @property
    def worker_was_missed(self) -> bool:
        """Whether the sweeper had to make the last move for a bot."""
        assert self.progress
        game = self.progress.game
        hands = [*game.scored[-1:], *([game.hand] if game.hand else [])]
        for hand, by in zip(reversed(hands), reversed(self.progress.by), strict=False):
            for (seat, _), maker in zip(reversed(hand.moves), reversed(by), strict=True):
                if self.seats[seat].level:
                    return maker == By.FALLBACK
        return False

    @property
    def welcomes_newcomers(self) -> bool:
        """Whether someone who comes in mid-match may take over a bot's seat."""
        return self.table.is_public and not self.table.rated

    @property
    def allows_hints(self) -> bool:
        return not self.table.rated and self.table.kind != Kind.DAILY
