"""The rows of each CSV file. Days are in the club's zone."""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from euchre.seats import team_of
from euchre_site.accounts import names
from euchre_site.clubs import access
from euchre_site.clubs.models import Club, Member, Night, Place, Season
from euchre_site.clubs.nights import selectors as nights
from euchre_site.clubs.seasons import selectors

Rows = Iterator[list[object]]


def day(club: Club, moment: datetime) -> str:
    return moment.astimezone(ZoneInfo(club.zone)).date().isoformat()


def _who(member: Member) -> list[object]:
    """The number tells apart two people of one name."""
    return [names.shown(member.player.name), member.player_id]


def night_standings(night: Night) -> Rows:
    rounds = list(night.rounds.values_list("number", flat=True))
    totals = ["rank", "name", "player", "points", "rounds_won", "loners", "best_round", "rests"]
    yield [*totals, *(f"round_{number}" for number in rounds)]
    for member, row in nights.standings(night):
        yield [
            row.rank,
            *_who(member),
            *(row.points, row.rounds_won, row.loners, row.best_round, len(row.rested)),
            *(row.by_round.get(number, "") for number in rounds),
        ]


def night_rounds(night: Night) -> Rows:
    """One row for each person in each round. Seats count from 1, and 1 and 3 are partners."""
    yield [
        *("round", "table", "seat", "name", "player", "result"),
        *("points", "loners", "side_score", "other_score"),
    ]
    scored = {member.pk: row.by_round for member, row in nights.standings(night)}
    places = Place.objects.filter(round__night=night).select_related(
        "round", "table", "member__player"
    )
    for place in sorted(places, key=_order):
        number, table, who = place.round.number, place.table, _who(place.member)
        points = scored.get(place.member_id, {}).get(number, "")
        if table is None or place.seat is None:
            yield [number, "", "", *who, "rested", points, "", "", ""]
            continue
        side = team_of(place.seat)
        score = [table.score[side], table.score[1 - side]] if table.score else ["", ""]
        loners = place.loners if table.loners and place.points is not None else ""
        yield [number, table.number, place.seat + 1, *who, _result(place), points, loners, *score]


def _order(place: Place) -> tuple[int, ...]:
    table = place.table.number if place.table else 0
    return place.round.number, not table, table, place.seat or 0, place.pk


def _result(place: Place) -> str:
    score = place.table and place.table.score
    if not score:
        return "no score"
    if place.points is None:
        return "missed"
    if place.won:
        return "won"
    return "tied" if score[0] == score[1] else "lost"


def season_table(season: Season) -> Rows:
    table = selectors.table(season)
    days = [f"{day(season.club, night.starts_at)} (night {night.pk})" for night in table.nights]
    yield ["rank", "name", "player", "points", "nights", "rounds_won", "loners", *days]
    for member, row in table.rows:
        yield [
            row.rank or "",
            *_who(member),
            *(row.points, row.nights, row.rounds_won, row.loners),
            *(row.by_night.get(index, "") for index in range(len(days))),
        ]


def members(club: Club) -> Rows:
    yield ["name", "player", "role", "joined"]
    found = access.members_of(club.pk).select_related("player")
    for member in sorted(found, key=lambda member: (member.player.name.casefold(), member.pk)):
        role = "organizer" if member.organizer else "member"
        yield [*_who(member), role, day(club, member.joined_at)]
