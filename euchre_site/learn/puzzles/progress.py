"""How a player has done at puzzles. A stranger is player 0, who has tried none."""

from typing import NamedTuple

from django.db.models import Count, Max, Q

from bots.puzzles import shipped
from bots.themes import Theme
from euchre_site.learn.models import PuzzleAttempt
from euchre_site.learn.puzzles.rating import NEWCOMER


class Standing(NamedTuple):
    rating: int = round(NEWCOMER.mu)
    streak: int = 0
    """Puzzles solved in a row."""
    best_streak: int = 0
    tried: int = 0
    solved: int = 0


class ThemeProgress(NamedTuple):
    theme: Theme
    tried: int
    solved: int
    unseen: int


def standing(player_id: int) -> Standing:
    attempts = PuzzleAttempt.objects.filter(player=player_id)
    if not (last := attempts.order_by("pk").last()):
        return Standing()
    totals = attempts.aggregate(
        best=Max("streak"), tried=Count("pk"), right=Count("pk", filter=Q(solved=True))
    )
    return Standing(round(last.mu), last.streak, totals["best"], totals["tried"], totals["right"])


def results(player_id: int) -> dict[str, bool]:
    """Whether each puzzle that they tried was solved, by its id."""
    return dict(PuzzleAttempt.objects.filter(player=player_id).values_list("puzzle", "solved"))


def by_theme(player_id: int) -> list[ThemeProgress]:
    solved, rows = results(player_id), []
    for theme in Theme:
        ids = [puzzle.id for puzzle in shipped().values() if puzzle.theme is theme]
        tried = [solved[each] for each in ids if each in solved]
        rows.append(ThemeProgress(theme, len(tried), sum(tried), len(ids) - len(tried)))
    return rows
