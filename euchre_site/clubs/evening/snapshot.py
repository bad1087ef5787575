"""What a night looks like to everyone. A process reads it once a change, however many ask."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from uuid import UUID

from django.db.models import Count
from django.forms import model_to_dict
from django.template.defaultfilters import pluralize
from django.utils import timezone

from euchre_site.clubs.models import Attendance, Member, Night, Place, Round, RoundTable
from euchre_site.clubs.nights import pace, planning, selectors
from euchre_site.clubs.standings import Row

Standing = tuple[Member, Row]


@dataclass(frozen=True, eq=False)
class SeatedRound:
    round: Round
    tables: list[RoundTable]
    # By the table's id. A latecomer may share a seat's number with someone who left it.
    at_table: dict[int, list[Place]]
    resting: list[Place]
    # By the member's id.
    places: dict[int, Place]
    # The matches that can be replayed.
    recorded: set[UUID]


@dataclass(frozen=True, eq=False)
class Snapshot:
    """Threads share it, so nothing in it is ever changed."""

    night: Night
    # By the member's id, in the order of their names.
    attendances: dict[int, Attendance]
    rounds: list[Round]
    latest: SeatedRound | None
    standings: list[Standing]
    next_round_at: datetime | None

    @property
    def here(self) -> list[Attendance]:
        return [each for each in self.attendances.values() if each.checked_in]

    @property
    def room(self) -> str:
        """What those who are here would fill, as in "3 tables, and 2 to rest"."""
        full, extra = divmod(len(self.here), 4)
        if extra and self.night.extras == Night.Extras.BOTS:
            return f"{full + 1} tables, with {4 - extra} bot{pluralize(4 - extra)}"
        return f"{full} table{pluralize(full)}" + (f", and {extra} to rest" if extra else "")

    @property
    def is_over(self) -> bool:
        return self.night.is_over

    @property
    def in_play(self) -> SeatedRound | None:
        unfinished = self.latest and not self.latest.round.finished_at and not self.is_over
        return self.latest if unfinished else None

    @property
    def bell_has_rung(self) -> bool:
        bell_at = self.in_play.round.bell_at if self.in_play else None
        return bell_at is not None and bell_at <= timezone.now()

    @property
    def may_seat_again(self) -> bool:
        if self.in_play is None or self.night.mode != Night.Mode.CARDS:
            return False
        return not any(table.has_entry for table in self.in_play.tables)

    @property
    def past_rounds(self) -> list[Round]:
        return self.rounds[:-1] if self.in_play else self.rounds

    @property
    def has_scores(self) -> bool:
        return any(row.points for _, row in self.standings)

    @property
    def next_number(self) -> int | None:
        more = len(self.rounds) < self.night.round_count and not self.is_over
        return len(self.rounds) + 1 if more else None

    @property
    def extra_number(self) -> int | None:
        """The round that could be added to a night which has lately played all of its own."""
        played, night = len(self.rounds), self.night
        lately = timezone.now() < night.active_at + pace.FORGOTTEN_AFTER
        may = self.is_over and lately and night.round_count == played < planning.MAX_ROUNDS
        return played + 1 if may else None


@dataclass(frozen=True)
class _Version:
    night: Night = field(compare=False)
    fingerprint: str


def of(night: Night) -> Snapshot:
    return _read(_Version(night, _fingerprint(night)))


def _fingerprint(night: Night) -> str:
    """Differs after any change that shows. It reads no place, of which there may be 6,000."""
    people = night.attendances.order_by("pk").values_list(
        "member",
        "member__player",
        "member__player__name",
        "member__player__face",
        "checked_in",
        "pinned_table",
        "partner",
    )
    rounds = list(night.rounds.values())
    latest = RoundTable.objects.filter(round=rounds[-1]["id"] if rounds else None)
    tables = latest.annotate(seated=Count("places")).order_by("number").values()
    corrections = night.rounds.aggregate(made=Count("tables__corrections"))
    return repr([model_to_dict(night), list(people), rounds, list(tables), corrections])


@lru_cache(maxsize=16)
def _read(version: _Version) -> Snapshot:
    night = version.night
    attendances = night.attendances.select_related("member__player", "partner__player")
    by_name = sorted(attendances, key=lambda each: each.member.player.name.casefold())
    rounds = list(night.rounds.all())
    return Snapshot(
        night=night,
        attendances={each.member_id: each for each in by_name},
        rounds=rounds,
        latest=seated(rounds[-1]) if rounds else None,
        standings=selectors.standings(night),
        next_round_at=selectors.next_round_at(night),
    )


def seated(round: Round) -> SeatedRound:
    places = list(round.places.select_related("member__player", "table").order_by("pk"))
    at_table = defaultdict(list)
    for place in places:
        if place.table_id:
            at_table[place.table_id].append(place)
    return SeatedRound(
        round=round,
        tables=list(round.tables.all()),
        at_table=dict(at_table),
        resting=[place for place in places if not place.table_id],
        places={place.member_id: place for place in places},
        recorded=set(selectors.recorded_matches(round.night)),
    )
