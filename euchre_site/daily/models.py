from django.conf import settings
from django.db import models

from euchre import Rules
from euchre.shuffle import new_secret
from tables.models import Match

KIND = "daily"
"""The origin of its tables, and its name as a consumer of results."""
RULES = Rules(hands=8)
SEAT = 0


class Day(models.Model):
    """A day in UTC. Its secret is drawn when somebody first asks to play it."""

    date = models.DateField(primary_key=True)
    secret = models.CharField(max_length=64, default=new_secret)
    # Hand by hand, what Hard scores in the player's seat, less what its opponents do.
    par = models.JSONField(null=True)

    def __str__(self) -> str:
        return str(self.date)


class Attempt(models.Model):
    day = models.ForeignKey(Day, models.CASCADE, related_name="attempts")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts")
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="attempt")
    # As in `par`. These are copied from the match's result once the match is over.
    points = models.JSONField(null=True)
    total = models.IntegerField(null=True)
    # Finished on its own day, before the deals were open to all. Only these are ranked.
    on_time = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "player"], name="one_attempt_a_day")]

    def __str__(self) -> str:
        return f"attempt {self.pk}"
