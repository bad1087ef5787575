"""Keeps ratings and leaderboards in step with history, inside the transaction that counts."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from euchre_site.history import signals
from euchre_site.history.models import Appearance, Board
from euchre_site.ratings import rated, services
from euchre_site.ratings.models import Rating, Standing
from tables.models import Match, Tenure


@receiver(signals.counting_match)
def _count_match(
    match: Match,
    appearances: Sequence[Appearance],
    seats: Sequence[Tenure],
    winner: int | None,
    **_: Any,
) -> None:
    if match.rated:
        rated.rate(appearances, seats, winner)
    _add_to_boards_of_wins(appearances)


@receiver(signals.recounting_player)
def _recount_player(player_id: int, appearances: Sequence[Appearance], **_: Any) -> None:
    Standing.objects.filter(player=player_id).exclude(board=Board.RATING).delete()
    _add_to_boards_of_wins(appearances)


@receiver(signals.clearing_totals)
def _clear(**_: Any) -> None:
    Standing.objects.all().delete()
    Rating.objects.all().delete()


def _add_to_boards_of_wins(appearances: Sequence[Appearance]) -> None:
    services.add_results(
        [
            services.Finish(each.player_id, each.board, each.ended_at, each.credited)
            for each in appearances
            if each.board
        ]
    )
