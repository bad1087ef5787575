"""An attempt is a game between a player and a puzzle. This knows nothing of the database."""

from openskill.models import PlackettLuce

from bots.puzzles import Puzzle
from euchre_site.ratings.engine import Skill

NEWCOMER = Skill(1500.0, 180.0)
# A starting rating is measured on bots, so people's attempts may move it a long way.
_SIGMA_OF_A_PUZZLE = 120.0
# With this beta, a player who is surely 400 above a puzzle solves it ten times for each miss.
_MODEL = PlackettLuce(beta=123.0, tau=8.0)


def starting_skill(puzzle: Puzzle) -> Skill:
    return Skill(puzzle.rating, _SIGMA_OF_A_PUZZLE)


def rate(player: Skill, puzzle: Skill, *, solved: bool) -> tuple[Skill, Skill]:
    """The player's new skill, and the puzzle's."""
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    (solver,), (posed,) = _MODEL.rate(teams, ranks=[float(not solved), float(solved)])
    return Skill(solver.mu, solver.sigma), Skill(posed.mu, posed.sigma)
