"""Keeps ratings and leaderboards in step with history, inside the transaction that counts."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F, QuerySet
from django.dispatch import receiver

from euchre_site.history import signals
from euchre_site.history.models import Appearance, Board, Counting
from euchre_site.ratings import rated, services
from euchre_site.ratings.models import RatingStep, Standing
from euchre_site.ratings.services import Finish
from tables import MatchLog
from tables.models import Tenure


@receiver(signals.reading_match)
def _rate_match(
    counting: Counting,
    log: MatchLog,
    appearances: Sequence[Appearance],
    seats: Sequence[Tenure],
    **_: Any,
) -> None:
    if counting.match.rated:
        rated.rate(counting, log, appearances, seats)


@receiver(signals.match_counted)
def _add_match(counting: Counting, appearances: Sequence[Appearance], **_: Any) -> None:
    finishes = _for_boards_of_wins(appearances)
    if counting.match.rated:
        steps = _with_appearances(counting.rating_steps.all(), appearances)
        services.set_ratings([step for step, _ in steps])
        finishes += _for_board_of_ratings(steps)
    services.add_results(finishes)


@receiver(signals.recounting_player)
def _recount_player(player_id: int, appearances: Sequence[Appearance], **_: Any) -> None:
    standings, finishes = (
        Standing.objects.filter(player=player_id),
        _for_boards_of_wins(appearances),
    )
    steps = _with_appearances(RatingStep.objects.filter(player=player_id), appearances)
    services.set_ratings([step for step, _ in steps[-1:]])
    if len(steps) == sum(each.rating_after is not None for each in appearances):
        finishes += _for_board_of_ratings(steps)
    else:
        # Release 0.1 stored no steps, so its matches have none until they are read again.
        standings = standings.exclude(board=Board.RATING)
    standings.delete()
    services.add_results(finishes)


def _with_appearances(
    steps: QuerySet[RatingStep], appearances: Sequence[Appearance]
) -> list[tuple[RatingStep, Appearance]]:
    found = {(each.match_id, each.player_id): each for each in appearances}
    in_order = steps.annotate(match_id=F("counting__match")).order_by("counting")
    return [(step, found[step.match_id, step.player_id]) for step in in_order]


def _for_boards_of_wins(appearances: Sequence[Appearance]) -> list[Finish]:
    return [
        Finish(each.player_id, each.board, each.ended_at, each.credited)
        for each in appearances
        if each.board
    ]


def _for_board_of_ratings(steps: Sequence[tuple[RatingStep, Appearance]]) -> list[Finish]:
    return [
        Finish(each.player_id, Board.RATING, each.ended_at, each.credited, step)
        for step, each in steps
        if step.on_board
    ]
