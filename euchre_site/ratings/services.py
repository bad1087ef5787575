"""Writes ratings and standings. The caller holds the ledger's lock."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from euchre_site.ratings import engine
from euchre_site.ratings.engine import Entrant, Skill
from euchre_site.ratings.models import ALL_TIME, Board, Rating, Standing
from tables.models import Occupant

_WORTH_OF_A_WIN = 10**7
_WORTH_OF_BEING_ESTABLISHED = 10**6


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


def add_results(
    player_id: int,
    board: Board,
    results: Iterable[tuple[datetime, bool]],
    rating: Rating | None = None,
) -> None:
    """Put matches, each as its time and whether it was won, on a board."""
    rows: dict[str, Standing] = {}
    for when, won in results:
        for period in (ALL_TIME, month_of(when)):
            if period not in rows:
                key = {"board": board, "period": period, "player_id": player_id}
                rows[period] = Standing.objects.filter(**key).first() or Standing(**key)
            rows[period].played += 1
            rows[period].won += won
    for row in rows.values():
        if rating:
            row.rating, row.provisional = rating.shown, rating.provisional
            row.merit = rating.shown + (0 if rating.provisional else _WORTH_OF_BEING_ESTABLISHED)
        else:
            # Between equal wins, whoever needed fewer matches is ahead.
            row.merit = row.won * _WORTH_OF_A_WIN - row.played
        row.save()
