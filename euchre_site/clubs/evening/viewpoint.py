"""Where one viewer stands in a night, and what they may do next."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import timezone

from euchre_site.clubs import access
from euchre_site.clubs.evening import forecast
from euchre_site.clubs.evening.board import LEFT, Chair, TableLine
from euchre_site.clubs.evening.snapshot import Snapshot, Standing
from euchre_site.clubs.models import Attendance, Member, Night, Place

# Around the starting time, opening the page is taken to mean "I am here".
EARLY = timedelta(minutes=30)
LATE = timedelta(hours=6)


@dataclass(frozen=True)
class Viewpoint:
    snapshot: Snapshot
    member: Member | None
    # Those of the latest round.
    lines: tuple[TableLine, ...]

    @property
    def in_club(self) -> bool:
        return access.is_member(self.member)

    @property
    def organizes(self) -> bool:
        return access.is_organizer(self.member)

    @property
    def attendance(self) -> Attendance | None:
        return self.snapshot.attendances.get(self.member.pk) if self.member else None

    @property
    def checked_in(self) -> bool:
        return self.attendance is not None and self.attendance.checked_in

    @property
    def is_near(self) -> bool:
        night, now = self.snapshot.night, timezone.now()
        if night.status == Night.Status.WAITING:
            return night.starts_at - EARLY <= now <= night.starts_at + LATE
        return night.status == Night.Status.PLAYING

    @property
    def arrives(self) -> bool:
        """Whether the page checks them in unasked. An organizer need not play, so must say so."""
        return self.in_club and not self.organizes and self.attendance is None and self.is_near

    @property
    def place(self) -> Place | None:
        latest = self.snapshot.latest
        return latest.places.get(self.member.pk) if latest and self.member else None

    @cached_property
    def line(self) -> TableLine | None:
        table = self.place.table if self.place else None
        return next((each for each in self.lines if table and each.number == table.number), None)

    @property
    def is_due_at_table(self) -> bool:
        return bool(self.snapshot.in_play and self.line and not self.line.done)

    @property
    def gave_seat_up(self) -> bool:
        """They left their table in this round, which is still being played."""
        chair = self._chair(0)
        if not (self.is_due_at_table and chair and self.member):
            return False
        return chair.player != self.member.player or chair.note == LEFT

    @property
    def may_take_seat_back(self) -> bool:
        chair = self._chair(0)
        return self.checked_in and self.gave_seat_up and chair is not None and chair.note == LEFT

    @property
    def missed_round(self) -> bool:
        """They had a seat in the latest round, and its table finished without them."""
        place = self.place
        return bool(place and place.table and any(place.table.score or ()) and place.points is None)

    @cached_property
    def next_seat(self) -> forecast.NextSeat | None:
        here = self.member if self.checked_in else None
        return forecast.next_seat(self.snapshot, here.pk) if here else None

    @property
    def is_taken_to_table(self) -> bool:
        """Once play has begun, an organizer who is on this page has come for its controls."""
        if not (self.is_due_at_table and self.checked_in and self.line and self.line.code):
            return False
        return not (self.gave_seat_up or (self.organizes and self.line.hand))

    @property
    def partner(self) -> Chair | None:
        return self._chair(2)

    @property
    def opponents(self) -> list[Chair | None]:
        return [self._chair(1), self._chair(3)]

    def _chair(self, to_the_left: int) -> Chair | None:
        if self.line is None or self.place is None or self.place.seat is None:
            return None
        return self.line.chairs[(self.place.seat + to_the_left) % 4]

    @property
    def may_take_bot_seat(self) -> bool:
        waits = self.snapshot.in_play and self.checked_in and self.place is None
        return bool(waits) and any(line.has_bot for line in self.lines)

    @cached_property
    def standing(self) -> Standing | None:
        return next((each for each in self.snapshot.standings if each[0] == self.member), None)

    @property
    def has_played(self) -> bool:
        return self.standing is not None and self.standing[1].rounds_played > 0

    @property
    def rank(self) -> str:
        """As in "3rd" or "tied for 3rd"."""
        if self.standing is None:
            return ""
        rank = self.standing[1].rank
        shared = sum(row.rank == rank for _, row in self.snapshot.standings) > 1
        return f"{'tied for ' * shared}{ordinal(rank)}"
