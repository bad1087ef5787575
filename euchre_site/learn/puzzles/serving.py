"""Which puzzle comes next, and which is the day's."""

from collections import Counter
from datetime import date
from random import Random

from bots.puzzles import Puzzle, shipped
from bots.themes import Theme
from euchre_site.learn.models import DailyPuzzle, PuzzleRating
from euchre_site.learn.puzzles import progress

# Puzzles are aimed a little below the player, who then solves about two in three.
_AIM_BELOW = 100
# The pick is among this many, so that neighbors on one rating don't all get the same run.
_NEAREST = 30
# Or among this share of a small theme, which would otherwise be served at random.
_NEAREST_SHARE = 4
# The day's puzzle is neither a giveaway nor one that hardly anyone finds.
_DAILY_RATINGS = range(1400, 1850)


def find(puzzle_id: str) -> Puzzle | None:
    if puzzle := shipped().get(puzzle_id):
        return puzzle
    day = DailyPuzzle.objects.filter(puzzle=puzzle_id).first()
    return Puzzle.from_line(day.copy) if day else None


def rating_of(puzzle: Puzzle) -> int:
    rated = PuzzleRating.objects.filter(puzzle=puzzle.id).first()
    return round(rated.mu) if rated else puzzle.rating


def unseen(player_id: int, theme: Theme | None) -> Puzzle | None:
    """One near the player's rating. It stays the same until they answer, so none is skipped."""
    tried = progress.results(player_id)
    moved = dict(PuzzleRating.objects.values_list("puzzle", "mu"))
    aim = progress.standing(player_id).rating - _AIM_BELOW
    fresh = [puzzle for puzzle in _of_theme(theme) if puzzle.id not in tried]

    def luck(puzzle: Puzzle) -> float:
        return Random(f"{player_id} {len(tried)} {puzzle.id}").random()

    # Many puzzles share a starting rating, and the file is in order of theme.
    fresh.sort(key=lambda puzzle: (abs(moved.get(puzzle.id, puzzle.rating) - aim), puzzle.id))
    return min(fresh[: min(_NEAREST, 1 + len(fresh) // _NEAREST_SHARE)], key=luck, default=None)


def for_practice(player_id: int, theme: Theme | None) -> Puzzle:
    """For a player who has tried them all. Those that they missed come three times as often."""
    solved, puzzles = progress.results(player_id), _of_theme(theme)
    return Random().choices(puzzles, [1 if solved.get(each.id) else 3 for each in puzzles])[0]


def of_the_day(day: date) -> Puzzle:
    """Stored when it is first asked for. None comes again until all that suit have had a day."""
    if not (row := DailyPuzzle.objects.filter(date=day).first()):
        days = Counter(DailyPuzzle.objects.values_list("puzzle", flat=True))
        suitable = [puzzle for puzzle in shipped().values() if puzzle.rating in _DAILY_RATINGS]
        Random(day.isoformat()).shuffle(suitable)
        puzzle = min(suitable, key=lambda puzzle: days[puzzle.id])
        row, _ = DailyPuzzle.objects.get_or_create(
            date=day, defaults={"puzzle": puzzle.id, "copy": puzzle.to_line()}
        )
    return shipped().get(row.puzzle) or Puzzle.from_line(row.copy)


def _of_theme(theme: Theme | None) -> list[Puzzle]:
    return [puzzle for puzzle in shipped().values() if theme in (None, puzzle.theme)]
