"""A season's nights and its table. Nothing is stored, so a corrected score shows at once."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from euchre_site.clubs import standings
from euchre_site.clubs.models import Club, Member, Night, Place, Season
from tables.infra.refusals import Refusal


@dataclass(frozen=True)
class Table:
    # Oldest first. A row's `by_night` has their indexes.
    nights: list[Night]
    winners: list[list[Member]]
    rows: list[tuple[Member, standings.SeasonRow]]


def today(club: Club) -> date:
    return timezone.localdate(timezone=ZoneInfo(club.zone))


def all_nights(club: Club) -> Season:
    """The season that every club has. It is never saved."""
    return Season(club=club, name="All nights")


def seasons_of(club: Club) -> QuerySet[Season]:
    return club.seasons.order_by("-first_day", "-pk")


def find(club: Club, season_id: int | None) -> Season:
    if season_id is None:
        return all_nights(club)
    if found := club.seasons.filter(pk=season_id).first():
        return found
    raise Refusal("not_found", "This club has no such season. It may have been deleted.")


def current(club: Club) -> Season:
    """The latest to begin of those that are running, or else the last one to end."""
    day = today(club)
    begun = seasons_of(club).filter(first_day__lte=day)
    running = begun.exclude(last_day__lt=day).first()
    return running or begun.order_by("-last_day", "-pk").first() or all_nights(club)


def nights_of(season: Season, status: str = Night.Status.FINISHED) -> QuerySet[Night]:
    """A night's day is the one on which it starts, in the club's zone."""
    day = TruncDate("starts_at", tzinfo=ZoneInfo(season.club.zone))
    nights = season.club.nights.filter(status=status).alias(day=day)
    if season.pk:
        nights = nights.filter(day__range=(season.first_day, season.last_day or date.max))
    return nights.order_by("starts_at", "pk")


def table(season: Season) -> Table:
    parts = _parts(nights_of(season))
    nights = [night for night in nights_of(season) if night.pk in parts]
    results = [standings.night(parts[night.pk]) for night in nights]
    members = season.club.members.select_related("player").in_bulk()
    rows = standings.season(results, season.method, season.nights)
    return Table(
        nights=nights,
        winners=[[members[row.player] for row in result if row.rank == 1] for result in results],
        rows=[(members[row.player], row) for row in rows],
    )


def _parts(nights: QuerySet[Night]) -> dict[int, list[standings.Part]]:
    """By night, in one query however many there are. A round that nobody played is left out."""
    places = list(
        Place.objects.filter(round__night__in=nights).values_list(
            "round__night", "round", "member", "table", "points", "won", "loners"
        )
    )
    played = {round for _, round, _, _, points, _, _ in places if points is not None}
    parts = defaultdict(list)
    for night, round, member, table, points, won, loners in places:
        if round in played:
            parts[night].append(standings.Part(member, round, table is None, points, won, loners))
    return parts
