from euchre_site.learn.models.analysis import Analysis
from euchre_site.learn.models.leaks import Mistake, ReviewedPart
from euchre_site.learn.models.lessons import LessonProgress
from euchre_site.learn.models.puzzles import DailyPuzzle, PuzzleAttempt, PuzzleRating

__all__ = [
    "Analysis",
    "DailyPuzzle",
    "LessonProgress",
    "Mistake",
    "PuzzleAttempt",
    "PuzzleRating",
    "ReviewedPart",
]
