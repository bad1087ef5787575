"""What play adds to the puzzles. The puzzles themselves are in the package, and have no rows."""

from django.conf import settings
from django.db import models

_ID_LENGTH = 12


class PuzzleRating(models.Model):
    """A puzzle has one from its first attempt. Until then, its starting rating stands."""

    puzzle = models.CharField(max_length=_ID_LENGTH, primary_key=True)
    mu = models.FloatField()
    sigma = models.FloatField()

    def __str__(self) -> str:
        return self.puzzle


class PuzzleAttempt(models.Model):
    """A player's first answer to a puzzle. The latest holds their rating and their streak."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="puzzle_attempts"
    )
    puzzle = models.CharField(max_length=_ID_LENGTH)
    move = models.CharField(max_length=20)
    solved = models.BooleanField()
    at = models.DateTimeField(auto_now_add=True)
    # The puzzle's skill beforehand, so that a guest's attempts can be rated again for an account.
    puzzle_mu = models.FloatField()
    puzzle_sigma = models.FloatField()
    # The player, afterward.
    mu = models.FloatField()
    sigma = models.FloatField()
    change = models.IntegerField()
    streak = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt_a_puzzle")
        ]

    def __str__(self) -> str:
        return f"puzzle attempt {self.pk}"


class DailyPuzzle(models.Model):
    """A day in UTC. It keeps a copy of its puzzle, which an upgrade may take out of the package."""

    date = models.DateField(primary_key=True)
    puzzle = models.CharField(max_length=_ID_LENGTH, db_index=True)
    copy = models.TextField()

    def __str__(self) -> str:
        return str(self.date)
