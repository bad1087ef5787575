"""Writes ratings and standings. The caller holds the ledger's lock."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from euchre_site.ratings import engine
from euchre_site.ratings.engine import Entrant, Skill
from euchre_site.ratings.models import ALL_TIME, Rating, Standing
from tables.models import Occupant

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
    rating: Rating | None = None


def month_of(when: datetime) -> str:
    return when.astimezone(UTC).strftime("%Y-%m")


def rate(
    seats: Sequence[Occupant], winner: int | None, forfeits: set[int], weights: dict[int, float]
) -> dict[int, tuple[int, Rating]]:
    """Rate one match. Gives each person's rating as it was shown before, and as it is now."""
    ratings = {
        seat.position: Rating.objects.get_or_create(player_id=seat.player_id)[0]
        for seat in seats
        if seat.player_id is not None
    }
    entrants = [
        Entrant(Skill(rating.mu, rating.sigma), seat.position in forfeits)
        if (rating := ratings.get(seat.position))
        else Entrant(engine.BOTS.get(seat.level, Skill()))
        for seat in seats
    ]
    skills = engine.rate(entrants, winner, [weights.get(seat.position, 0) for seat in seats])
    changes = {}
    for position, rating in ratings.items():
        changes[position] = (rating.shown, rating)
        if skills[position] != entrants[position].skill:
            rating.mu, rating.sigma = skills[position]
            rating.evidence += weights[position]
            rating.save()
    return changes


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
            blank = Standing(board=board, period=period, player_id=player_id)
            row = rows.setdefault((board, period, player_id), blank)
            row.played += 1
            row.won += won
            _rank(row, rating)
    Standing.objects.bulk_create(
        rows.values(),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["played", "won", "rating", "provisional", "merit"],
    )


def _rank(row: Standing, rating: Rating | None) -> None:
    if rating:
        row.rating, row.provisional = rating.shown, rating.provisional
        row.merit = rating.shown + (0 if rating.provisional else _MERIT_IF_ESTABLISHED)
    else:
        # Between equal wins, whoever needed fewer matches is ahead.
        row.merit = row.won * _MERIT_OF_A_WIN - row.played
