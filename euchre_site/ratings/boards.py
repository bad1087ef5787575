"""Reads the leaderboards."""

from typing import Any, NamedTuple

from django.db.models import Q
from django.utils import timezone
from rest_framework.request import Request

from euchre_site.accounts.models import Player
from euchre_site.history.models import Board
from euchre_site.ratings.models import ALL_TIME, Standing
from euchre_site.ratings.services import month_of
from euchre_site.web.paging import Pages


class Page(NamedTuple):
    rows: list[dict[str, Any]]
    own: dict[str, Any] | None
    pages: Pages


def page(request: Request, me: int | None, by: str, period: str, bots: str = "") -> Page:
    board = Board.EASY if (by, bots) == ("wins", "easy") else Board(by)
    standings = Standing.objects.filter(
        board=board, period=month_of(timezone.now()) if period == "month" else ALL_TIME
    ).exclude(player__in=Player.objects.filter(is_active=False))
    named = standings.select_related("player")
    pages = Pages()
    listed = pages.paginate_queryset(named.order_by("-merit", "player"), request)
    rows = [_row(standing, rank) for rank, standing in enumerate(listed, pages.skipped + 1)]
    own = None
    if mine := named.filter(player=me or 0).first():
        ahead = standings.filter(Q(merit__gt=mine.merit) | Q(player__lt=me), merit__gte=mine.merit)
        own = _row(mine, ahead.count() + 1)
    return Page(rows, own, pages)


def _row(standing: Standing, rank: int) -> dict[str, Any]:
    row = {
        "rank": rank,
        "player": {"id": standing.player_id, "name": standing.player.name},
        "played": standing.played,
        "won": standing.won,
    }
    if standing.rating is not None:
        row |= {"rating": standing.rating, "provisional": standing.provisional}
    return row
