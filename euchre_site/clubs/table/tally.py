"""What the club's matches and its old notebook add up to."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

import tables
from euchre.seats import SEATS
from euchre_site.clubs.models import Member, OpeningBalance, TallyLine
from tables.models import Match


@dataclass
class Row:
    """One pair, or one person. `won` and `lost` include the notebook's."""

    members: list[Member] = field(default_factory=list)
    won: int = 0
    lost: int = 0
    tied: int = 0
    notebook_won: int = 0
    notebook_lost: int = 0
    # Wins in a row up to now, or losses if it is negative.
    streak: int = 0
    best_streak: int = 0

    def bring_forward(self, balance: OpeningBalance) -> None:
        self.won += balance.won
        self.lost += balance.lost
        self.notebook_won += balance.won
        self.notebook_lost += balance.lost

    def add(self, won: bool | None) -> None:
        if won is None:
            self.tied += 1
            self.streak = 0
        elif won:
            self.won += 1
            self.streak = max(self.streak, 0) + 1
            self.best_streak = max(self.best_streak, self.streak)
        else:
            self.lost += 1
            self.streak = min(self.streak, 0) - 1

    @property
    def streak_words(self) -> str:
        if abs(self.streak) < 2:
            return ""
        return f"{'Won' if self.streak > 0 else 'Lost'} {abs(self.streak)} in a row"


class Tally(NamedTuple):
    pairs: list[Row]
    people: list[Row]


def of(club_id: int) -> Tally:
    """Most wins first."""
    rows: defaultdict[frozenset[int], Row] = defaultdict(Row)
    for balance in balances(club_id):
        one, other = balance.member_id, balance.partner_id
        for key in {frozenset(ids) for ids in ([one], [other], [one, other])}:
            rows[key].bring_forward(balance)
    lines = TallyLine.objects.filter(member__club=club_id, practice=False)
    in_order = lines.order_by("ended_at", "pk")
    for member, partner, won in in_order.values_list("member", "partner", "won"):
        rows[frozenset([member])].add(won)
        if partner and member < partner:
            rows[frozenset([member, partner])].add(won)
    members = Member.objects.select_related("player").in_bulk(set().union(*rows))
    for key, row in rows.items():
        row.members = [members[pk] for pk in sorted(key)]
    ranked = sorted(rows.values(), key=lambda r: (-r.won, r.lost, [m.pk for m in r.members]))
    return Tally(*([row for row in ranked if len(row.members) == size] for size in (2, 1)))


def balances(club_id: int) -> QuerySet[OpeningBalance]:
    return OpeningBalance.objects.filter(member__club=club_id).order_by("pk")


def matches(club_id: int) -> QuerySet[Match]:
    """The latest first."""
    lines = TallyLine.objects.filter(member__club=club_id)
    with_lines = Prefetch("tally_lines", lines.select_related("member__player"))
    found = Match.objects.filter(pk__in=lines.values("match")).prefetch_related(with_lines)
    return found.order_by("-ended_at", "pk")


class Side(NamedTuple):
    members: list[Member | None]
    """None is a bot."""
    points: int


class Listed(NamedTuple):
    match: Match
    sides: list[Side]
    """The winners first."""
    practice: bool


def listed(match: Match) -> Listed:
    lines = match.tally_lines.all()
    by_seat = {line.seat: line.member for line in lines}
    sides = [
        Side(sorted(map(by_seat.get, SEATS[team::2]), key=lambda member: not member), points)
        for team, points in enumerate(tables.result_of(match).score)
    ]
    sides.sort(key=lambda side: -side.points)
    return Listed(match, sides, any(line.practice for line in lines))
