"""Each person's own part of a review, so that no page has to read whole reviews."""

from django.conf import settings
from django.db import models

from tables.models import Match


class ReviewedPart(models.Model):
    """One person's part in one reviewed match. That it exists says that the match is counted."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    match = models.ForeignKey(Match, models.CASCADE, related_name="reviewed_parts", db_index=False)
    ended_at = models.DateTimeField()
    # Those in which they made a move themselves.
    hands = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="reviewed_once")]
        indexes = [models.Index(fields=["player", "-ended_at"], name="latest_reviewed")]

    def __str__(self) -> str:
        return f"{self.hands} hands of {self.match_id}"


class Mistake(models.Model):
    """A move that the person made, and that the review gave a cost. It may also be a puzzle."""

    class Puzzle(models.TextChoices):
        NONE = "none", "No answer is clearly best"
        UNCHECKED = "unchecked", "Waiting for a longer search"
        OPEN = "open"
        SOLVED = "solved"

    part = models.ForeignKey(ReviewedPart, models.CASCADE, related_name="mistakes", db_index=False)
    # The part's own, so that one index finds the puzzles that are due.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    seq = models.PositiveIntegerField()
    hand = models.PositiveIntegerField(help_text="From 1.")
    # A value of `leaks.kinds.Kind`, or blank.
    kind = models.CharField(max_length=20, blank=True)
    cost = models.FloatField()
    # From `Situation.to_query()`.
    situation = models.JSONField()
    move = models.CharField(max_length=20)
    best = models.CharField(max_length=20)

    puzzle = models.CharField(max_length=9, choices=Puzzle)
    # The moves that solve it, the reason, and each move's points.
    solution = models.JSONField(null=True)
    # When an open puzzle may next be tried.
    due_at = models.DateTimeField(null=True)
    tries = models.PositiveIntegerField(default=0)
    last_try = models.CharField(max_length=20, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["part", "seq"], name="mistaken_once")]
        indexes = [models.Index(fields=["player", "puzzle", "due_at"], name="own_puzzles")]

    def __str__(self) -> str:
        return f"{self.move} at move {self.seq}"
