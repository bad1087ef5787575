"""A round's tables: who sits at each, and how far it has got."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

import tables
from euchre_site.accounts.models import Player
from euchre_site.clubs.evening.snapshot import SeatedRound
from euchre_site.clubs.models import Place, RoundTable

LEFT = "left"


@dataclass(frozen=True)
class Chair:
    # None for a bot.
    player: Player | None
    # As in "not here yet".
    note: str = ""


@dataclass(frozen=True)
class TableLine:
    number: int
    code: str
    # None unless it has a record.
    match: UUID | None
    chairs: tuple[Chair, ...]
    score: tuple[int, ...] | None
    done: bool
    # From 1, and 0 until the table has begun.
    hand: int
    awaits_confirming: bool

    @property
    def sides(self) -> list[tuple[tuple[Chair, ...], int | None]]:
        score = self.score or (None, None)
        return [(self.chairs[team::2], score[team]) for team in (0, 1)]

    @property
    def has_bot(self) -> bool:
        return not self.done and any(c.player is None or c.note == LEFT for c in self.chairs)


def live_progress(seated: SeatedRound | None) -> Mapping[str, tables.Progress]:
    codes = [each.code for each in seated.tables if each.code and not each.score] if seated else []
    return tables.progress(codes) if codes else {}


def lines(seated: SeatedRound, progress: Mapping[str, tables.Progress]) -> tuple[TableLine, ...]:
    return tuple(_line(seated, table, progress.get(table.code)) for table in seated.tables)


def _line(seated: SeatedRound, table: RoundTable, live: tables.Progress | None) -> TableLine:
    begun = live is not None and live.status != tables.Status.WAITING
    score = table.score or (live.score if live and begun else None)
    ended = live is not None and live.status in (tables.Status.FINISHED, tables.Status.CLOSED)
    by_seat = {place.seat: place for place in seated.at_table.get(table.pk, [])}
    return TableLine(
        number=table.number,
        code=table.code,
        match=table.match_id if table.match_id in seated.recorded else None,
        chairs=tuple(_chair(table, seat, by_seat.get(seat), live) for seat in range(4)),
        score=tuple(score) if score else None,
        done=table.score is not None or ended,
        hand=live.hand if live and begun else 0,
        awaits_confirming=table.score is None and table.proposed_score is not None,
    )


def _chair(
    table: RoundTable, seat: int, place: Place | None, live: tables.Progress | None
) -> Chair:
    if place is None:
        return Chair(None)
    player = place.member.player
    if live is None:
        missed = table.score is not None and place.points is None
        return Chair(player, "didn’t play" if missed else "")
    now = live.seats[seat]
    if now.player_id != player.pk:
        return Chair(player, "joins at the next deal" if now.claimant_id == player.pk else LEFT)
    if live.status == tables.Status.WAITING:
        return Chair(player, "" if now.present else "not here yet")
    return Chair(player, "a bot is standing in" if now.stand_in else "")
