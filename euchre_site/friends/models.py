from django.conf import settings
from django.db import models
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from tables.models import Match, Table

PLAYER = settings.AUTH_USER_MODEL


class Friendship(models.Model):
    """A request, until it is accepted. Two people have one row, whichever of them asked."""

    asker = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    asked = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    accepted_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship_a_pair"
            )
        ]

    def __str__(self) -> str:
        return f"friendship {self.pk}"


class Decline(models.Model):
    """The player turned the other's request down, or ended their friendship."""

    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    other = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    declined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "other"], name="one_decline_a_pair")
        ]

    def __str__(self) -> str:
        return f"decline {self.pk}"


class Preferences(models.Model):
    """A player who has changed nothing has no row."""

    player = models.OneToOneField(PLAYER, models.CASCADE, primary_key=True, related_name="+")
    appear_offline = models.BooleanField(default=False)
    links_replaced = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"preferences {self.pk}"


class Invitation(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    sender = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    # The seat that they had before, at a table for the same four.
    seat = models.PositiveSmallIntegerField(null=True)
    sent_at = models.DateTimeField(default=timezone.now)
    declined_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "player"], name="one_invitation_a_table")
        ]

    def __str__(self) -> str:
        return f"invitation {self.pk}"


class SameFourTable(models.Model):
    """A table that was opened for a past match's players."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"table {self.pk} after {self.match_id}"
