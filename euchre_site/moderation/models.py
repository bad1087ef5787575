from django.conf import settings
from django.db import models
from django.utils import timezone

from tables.models import PendingResult, Table


class Block(models.Model):
    """Keeps two players from sitting down together. While it stands, so does a `Mute`."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    # The mute was asked for in its own right, and so outlasts the block.
    also_muted = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="one_block_a_pair")
        ]

    def __str__(self) -> str:
        return f"block {self.pk}"


class Report(models.Model):
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_made"
    )
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    # Copies, because a name can be changed and chat goes with its table.
    name = models.TextField("name at the time")
    chat = models.JSONField(default=list)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    reason = models.TextField()
    made_at = models.DateTimeField(default=timezone.now)
    resolved_at = models.DateTimeField(null=True)
    resolved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    def __str__(self) -> str:
        return f"Report {self.pk}"


class SetAsideMatch(PendingResult):
    """The admin's name for a match that could not be counted or scored."""

    class Meta:
        proxy = True
        verbose_name = "match set aside"
        verbose_name_plural = "matches set aside"
