"""A night that is run through its own functions, with no sockets and no worker."""

import pytest

from euchre_site.clubs.models import RoundTable
from euchre_site.clubs.nights import rounds, scores, selectors
from tables.domain import play
from tables.domain.enums import By
from tables.store.commit import commit
from tests.clubs.making import make_club, make_night
from tests.tables.party import Party, connect


@pytest.fixture
def no_worker(monkeypatch, lost_tasks):
    """The tasks that would count a night's results. Nobody runs them."""
    sent = []
    monkeypatch.setattr("euchre_site.history.tasks.count_ended.delay", lambda: None)
    monkeypatch.setattr("euchre_site.clubs.tasks.count_night_results.delay", lambda: sent.append(1))
    return sent


class Running:
    """A club of `size`, and a night to which all but the last `absent` have checked in."""

    def __init__(self, size=4, absent=0, **fields):
        self.club, self.members = make_club(size, listed=fields.get("open_to_all", False))
        self.organizer = self.members[0]
        usual = {"mode": "online", "rules": {"hands": 2}}
        self._night = make_night(self.club, self.members[: size - absent], **usual | fields)

    @property
    def night(self):
        self._night.refresh_from_db()
        return self._night

    @property
    def round(self):
        return selectors.latest_round(self._night)

    def start(self):
        return rounds.start(self.organizer, self.night, self._night.rounds.count() + 1)[0]

    def table(self, number=1):
        return RoundTable.objects.get(round=self.round, number=number)

    def at(self, number=1):
        """The members who were seated at a table, by seat."""
        return {place.seat: place.member for place in self.table(number).places.filter(late=False)}

    def sit(self, clock, number=1, *, but=()):
        """Its people come, and the match begins."""
        party = Party.__new__(Party)
        party.code = self.table(number).code
        party.hang_up = {
            seat: connect(party.code, member.player_id)
            for seat, member in self.at(number).items()
            if member not in but
        }
        clock.run(61 if but else 4)
        assert party.table.in_play
        return party

    def enter(self, score=(2, 1)):
        """The organizer enters this score for every table of the round."""
        for table in self.round.tables.all():
            scores.enter(self.organizer, self.night, table.round.number, table.number, score, None)

    def points(self):
        return {member: row.points for member, row in selectors.standings(self.night)}

    def checked_in(self):
        return {each.member for each in self._night.attendances.filter(checked_in=True)}


def play_hands(party, count=24, choose=lambda legal: legal[0]):
    """That many hands, or to the match's end, in one write."""

    def play_on(table, inputs):
        goal = len(table.log.game.scored) + count
        while (turn := play.turn_at(table)) and len(table.log.game.scored) < goal:
            table = play._move(table, inputs, choose(turn.view.legal), By.PERSON)
        return table

    return commit(party.code, play_on).log.game
