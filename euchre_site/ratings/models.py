"""Running totals. All of them can be made again from the match log."""

from django.conf import settings
from django.db import models

from euchre_site.history.models import Board, Counting
from euchre_site.ratings.engine import Skill

ALL_TIME = "all"
MATCHES_WHILE_PROVISIONAL = 10


class Estimate(models.Model):
    mu = models.FloatField(default=Skill().mu)
    sigma = models.FloatField(default=Skill().sigma)
    # Rated matches, each at the weight with which it counted.
    evidence = models.FloatField(default=0)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.shown}{'?' if self.provisional else ''}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def shown(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.evidence < MATCHES_WHILE_PROVISIONAL


class RatingStep(Estimate):
    """A player's rating after one match. Their next match is rated from it."""

    counting = models.ForeignKey(Counting, models.CASCADE, related_name="rating_steps")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rating_steps", db_index=False
    )
    # False for a deserted match that they did not forfeit.
    on_board = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "counting"], name="one_step_a_match")
        ]


class Rating(Estimate):
    """A copy of the player's latest step, for the pages."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="rating"
    )


class Standing(models.Model):
    """A player's row on one leaderboard."""

    board = models.CharField(max_length=6, choices=Board)
    period = models.CharField(max_length=7, help_text="ALL_TIME, or a month in UTC as 2026-01.")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="standings")
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    rating = models.IntegerField(null=True)
    provisional = models.BooleanField(default=False)
    # The board's whole order as one number, higher first, so that a rank is one range of an index.
    merit = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["board", "period", "player"], name="one_row_a_board")
        ]
        indexes = [models.Index(fields=["board", "period", "-merit", "player"], name="ranks")]

    def __str__(self) -> str:
        return f"{self.board}, {self.period}"
