from django.db import models
from django.utils import timezone

from euchre_site.clubs.models.club import Club


class Series(models.Model):
    """A weekly night. It has one night to come at a time, made from its plan."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="series")
    # The day for which its latest night was made, even if that one night was then moved.
    day = models.DateField(default=timezone.localdate)
    # On the clock of the club's zone.
    time = models.TimeField()
    # The fields that each of its nights begins with.
    plan = models.JSONField(default=dict)
    # How many of its nights in a row nobody has played.
    missed = models.PositiveIntegerField(default=0)
    ended_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"series {self.pk}"
