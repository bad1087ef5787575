from django.db import models
from django.utils import timezone

from euchre_site.history.models import Upload
from tables.models import Match


class Review(models.Model):
    """Its id is that of the match or upload."""

    id = models.UUIDField(primary_key=True)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="review")
    upload = models.OneToOneField(Upload, models.CASCADE, null=True, related_name="review")
    queued_at = models.DateTimeField(default=timezone.now)
    # When a worker began the slice that it is working on. If that was long ago, it has died.
    worked_at = models.DateTimeField(null=True)
    progress = models.FloatField(default=0)
    # How many moves its slices have been through.
    judged = models.PositiveIntegerField(default=0, db_default=0)
    # In order. An upload's may skip the moves that `gaps` leaves out, so find one by its `seq`.
    decisions = models.JSONField(null=True)
    # For profiles: each seat's total cost for bidding and for play, in moves made in person.
    costs = models.JSONField(null=True)

    def __str__(self) -> str:
        return str(self.id)


class Slice(models.Model):
    """The decisions from one turn of work. The last turn joins them all into the review."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="slices")
    first_seq = models.PositiveIntegerField()
    decisions = models.JSONField()

    def __str__(self) -> str:
        return f"from move {self.first_seq}"
