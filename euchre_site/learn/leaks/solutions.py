"""Whether a position from somebody's match has one clearly best answer. Only workers search."""

from random import Random
from typing import TypedDict

from bots import warm_up
from euchre import View

# In points. A move is either as good as the best, or clearly worse. Between lies no puzzle.
CLEAR_LEAD = 0.12
_AS_GOOD = 0.03
_STANDARD_ERRORS = 3.0
# Four times a review's.
_SAMPLES = 2000


class Solution(TypedDict):
    accepted: list[str]
    """The best move, and then those that are as good."""
    reason: str
    points: dict[str, float]


def find(view: View, seed: int) -> Solution | None:
    warm_up()
    # Imported here, so that a web process in production never loads the kernel.
    from bots import coach
    from bots.hard.search import equal_cards
    from bots.medium.knowledge import SeatKnowledge

    reason, evaluation = coach.think(view, Random(seed), _SAMPLES)
    knowledge, best = SeatKnowledge(view), reason.best
    accepted = [best]
    for move in (each for each in view.legal if each != best):
        # A wrong move is worse both for the match, at this score, and in the points that are shown.
        gain = evaluation.gain(best, over=move)
        lead = min(gain.mean, evaluation.points(best) - evaluation.points(move))
        if abs(gain.mean) <= _AS_GOOD:
            accepted.append(move)
        elif lead < max(CLEAR_LEAD, _STANDARD_ERRORS * gain.error):
            return None
    # Where half the choices are right, there is a blunder to avoid and no one answer to find.
    runs = equal_cards(knowledge) if best.kind == "play" else [[move] for move in view.legal]
    right = sum(run[0] in accepted for run in runs)
    if len(runs) == 1 or (right > 1 and 2 * right >= len(runs)):
        return None
    assessment = coach.assessment_of(view, reason, evaluation)
    return {
        "accepted": [str(move) for move in accepted],
        "reason": assessment.reason,
        "points": {str(each.move): round(each.points, 2) for each in assessment.choices},
    }
