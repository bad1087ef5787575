"""A round as the hall's pages show it: who sits where, by table and by name."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from rest_framework import serializers

from euchre.seats import partner_of
from euchre_site.accounts import names as player_names
from euchre_site.accounts.look_alikes import skeleton
from euchre_site.clubs.models import Member, Night, Round, RoundTable
from euchre_site.web.parsing import query
from tables.infra.refusals import Refusal

SEATS = ("South", "West", "North", "East")
BOT = "A bot"


@dataclass(frozen=True)
class ChartTable:
    row: RoundTable
    names: list[str]

    @property
    def sides(self) -> list[list[str]]:
        return [self.names[0::2], self.names[1::2]]

    @property
    def seats(self) -> list[tuple[str, str]]:
        return list(zip(SEATS, self.names, strict=True))


@dataclass(frozen=True)
class Line:
    """Where one person is. With no table, they rest."""

    name: str
    table: int | None = None
    seat: str = ""
    partner: str = ""


@dataclass(frozen=True)
class Chart:
    tables: list[ChartTable]
    by_name: list[Line]

    @property
    def resting(self) -> list[str]:
        return [line.name for line in self.by_name if line.table is None]


def names_in(club_id: int) -> dict[int, str]:
    """By the member's id. Look-alikes get their player's number, as they do on other pages."""
    members = Member.objects.filter(club=club_id).values_list("pk", "player", "player__name")
    people = [(pk, player, player_names.shown(name)) for pk, player, name in members]
    alike = Counter(skeleton(name) for _, _, name in people)
    return {
        pk: f"{name} (#{player})" if alike[skeleton(name)] > 1 else name
        for pk, player, name in people
    }


def chart(round: Round) -> Chart:
    tables = {
        row.pk: ChartTable(row, [BOT] * len(SEATS))
        for row in round.tables.prefetch_related("places")
    }
    seated = list(round.places.order_by("pk").values_list("member", "table", "seat"))
    names = names_in(round.night.club_id)
    places = [(names[member], table, seat) for member, table, seat in seated]
    for name, table, seat in places:
        if table is not None and seat is not None:
            tables[table].names[seat] = name
    lines = [
        Line(name)
        if table is None or seat is None
        else Line(
            name, tables[table].row.number, SEATS[seat], tables[table].names[partner_of(seat)]
        )
        for name, table, seat in places
    ]
    return Chart(list(tables.values()), sorted(lines, key=lambda line: line.name.casefold()))


def names_at(table: RoundTable, names: dict[int, str]) -> list[str]:
    seated = {place.seat: names[place.member_id] for place in table.places.all()}
    return [seated.get(seat, BOT) for seat in range(len(SEATS))]


class RoundQuery(serializers.Serializer[Any]):
    round = serializers.IntegerField(required=False, min_value=1, max_value=999)


def asked_round(request: HttpRequest, night: Night) -> Round | None:
    """The round that the address names, or else the latest, if there is one."""
    number = query(RoundQuery, request).get("round")
    return numbered(night, number) if number else night.rounds.last()


def numbered(night: Night, number: int) -> Round:
    if found := night.rounds.filter(number=number).first():
        return found
    raise Refusal("not_found", f"Round {number} has not been seated.")


def checked_in(night: Night) -> list[str]:
    here = list(night.attendances.filter(checked_in=True).values_list("member", flat=True))
    names = names_in(night.club_id)
    return sorted((names[member] for member in here), key=str.casefold)
