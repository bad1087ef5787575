"""How one rated match moves its players' ratings. It knows nothing of the database."""

from collections.abc import Sequence
from math import log10
from typing import NamedTuple

from openskill.models import PlackettLuce

from euchre.seats import team_of


class Skill(NamedTuple):
    mu: float = 1500.0
    sigma: float = 100.0


# With this beta, a team whose mean is 400 higher wins ten matches for each one that it loses.
# The usual gamma would keep every rating jumpy, since a match of euchre says so little.
_MODEL = PlackettLuce(beta=245.0, tau=2.0, gamma=lambda *_: 1.0)

# As `python -m benchmarks.measures levels` prints them.
_MEDIUM_BEATS_EASY = 0.793
_HARD_BEATS_MEDIUM = 0.625


def lead_for(win_rate: float) -> int:
    """How much higher a team is that wins this often, to the nearest five."""
    return 5 * round(400 * log10(win_rate / (1 - win_rate)) / 5)


# No result moves these. A match stores them when it is counted, so a change here applies to later
# matches alone.
BOTS = {
    "easy": Skill(1500.0 - lead_for(_MEDIUM_BEATS_EASY), 1.0),
    "medium": Skill(1500.0, 1.0),
    "hard": Skill(1500.0 + lead_for(_HARD_BEATS_MEDIUM), 1.0),
}

EASY_WEIGHT = 0.1


class Entrant(NamedTuple):
    skill: Skill
    forfeits: bool = False
    spared: bool = False
    """A loss costs them nothing."""


def weight(earlier_meetings: int, *, against_easy: bool) -> float:
    """How much of a match counts. It scales losses as it does wins, so it biases nobody."""
    return (EASY_WEIGHT if against_easy else 1.0) / (1 + earlier_meetings / 2)


def rate(seats: Sequence[Entrant], winner: int | None, weights: Sequence[float]) -> list[Skill]:
    """Each seat's new skill. `winner` is None for a match that was deserted."""
    if_won_by = [_after(seats, team) for team in (0, 1)]
    skills = []
    for position, entrant in enumerate(seats):
        team, before = team_of(position), entrant.skill
        won, lost = if_won_by[team][position], if_won_by[1 - team][position]
        if entrant.forfeits:
            after = lost
        elif winner == team:
            after = won
        elif winner is None or entrant.spared:
            after = before
        else:
            after = lost
        skills.append(between(before, after, weights[position]))
    return skills


def between(first: Skill, second: Skill, share: float) -> Skill:
    """The skill that lies this share of the way from the first to the second."""
    return Skill(*(old + share * (new - old) for old, new in zip(first, second, strict=True)))


def _after(seats: Sequence[Entrant], winner: int) -> list[Skill]:
    teams = [[_MODEL.rating(*entrant.skill) for entrant in seats[team::2]] for team in (0, 1)]
    rated = _MODEL.rate(teams, ranks=[float(winner), float(1 - winner)])
    by_seat = (rated[team_of(position)][position // 2] for position in range(4))
    return [Skill(rating.mu, rating.sigma) for rating in by_seat]
