"""Writes ratings and standings. The caller holds the ledger's lock."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from euchre_site.ratings.models import ALL_TIME, Rating, RatingStep, Standing

# For `Standing.merit`. A win outweighs any number of matches, and an established rating outranks
# every provisional one.
_MERIT_OF_A_WIN = 10**7
_MERIT_IF_ESTABLISHED = 10**6


class Finish(NamedTuple):
    """One player's match, as a board counts it."""

    player_id: int
    board: str
    when: datetime
    won: bool
    rating: RatingStep | None = None


def month_of(when: datetime) -> str:
    return when.astimezone(UTC).strftime("%Y-%m")


def set_ratings(latest: Sequence[RatingStep]) -> None:
    Rating.objects.bulk_create(
        [
            Rating(player_id=s.player_id, mu=s.mu, sigma=s.sigma, evidence=s.evidence)
            for s in latest
        ],
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["mu", "sigma", "evidence"],
    )


def add_results(finishes: Sequence[Finish]) -> None:
    """Put each on its board, for all time and for its month."""
    stored = Standing.objects.filter(
        board__in={each.board for each in finishes},
        period__in={ALL_TIME, *(month_of(each.when) for each in finishes)},
        player__in={each.player_id for each in finishes},
    )
    rows = {(row.board, row.period, row.player_id): row for row in stored}
    for player_id, board, when, won, rating in finishes:
        for period in (ALL_TIME, month_of(when)):
            key = (board, period, player_id)
            if key not in rows:
                rows[key] = Standing(board=board, period=period, player_id=player_id)
            row = rows[key]
            row.played += 1
            row.won += won
            _rank(row, rating)
    Standing.objects.bulk_create(
        rows.values(),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["played", "won", "rating", "provisional", "merit"],
    )


def _rank(row: Standing, rating: RatingStep | None) -> None:
    if rating:
        row.rating, row.provisional = rating.shown, rating.provisional
        row.merit = rating.shown + (0 if rating.provisional else _MERIT_IF_ESTABLISHED)
    else:
        # Between equal wins, whoever needed fewer matches is ahead.
        row.merit = row.won * _MERIT_OF_A_WIN - row.played
