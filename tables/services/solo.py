"""A table for one person and three Hard bots, which nobody may watch, and may begin part way in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.db import transaction

from euchre import Deal, Hand, Move, Rules
from euchre.seats import SEATS
from tables import deadlines, log
from tables.editing import load_locked
from tables.models import Kind, Level, Table
from tables.services import hosting, matches


@dataclass(frozen=True, slots=True)
class HeadStart:
    score: tuple[int, int] = (0, 0)
    deals: Sequence[Deal] = ()
    moves: Sequence[tuple[Move, str]] = ()

    @classmethod
    def of(
        cls, hands: Sequence[Hand], by: Sequence[Sequence[str]], score: tuple[int, int], seq: int
    ) -> Self:
        """The first `seq` moves of these hands."""
        moves = [
            (move, maker)
            for hand, makers in zip(hands, by, strict=True)
            for (_, move), maker in zip(hand.moves, makers, strict=True)
        ]
        return cls(score, [hand.deal for hand in hands], moves[:seq])


def open_table(
    player_id: int, seat: int, kind: Kind, rules: Rules, head_start: HeadStart, secret: str = ""
) -> Table:
    """It stays paused until its player connects, so there is nobody yet to tell."""
    hosting.make_room(player_id)
    wishes = [hosting.ME if position == seat else Level.HARD.value for position in SEATS]
    with transaction.atomic():
        live = load_locked(hosting.open_table(player_id, wishes, rules=rules).code)
        table = live.table
        table.kind, table.secret = kind, secret or table.secret
        progress, deals = matches.open_log(live, head_start.score), iter(head_start.deals)
        assert table.match
        matches.note_tenures(live, table.match, 0)
        for move, by in head_start.moves:
            if progress.needs_deal:
                progress = log.append_deal(progress, next(deals))
            progress = progress.after_move(move, by)
            log.append_move(progress)
        if progress.needs_deal and (deal := next(deals, None)):
            progress = log.append_deal(progress, deal)
        matches.advance(live, progress)
        deadlines.settle(live, table.created_at)
        table.save()
    return table
