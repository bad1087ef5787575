from django.conf import settings
from django.db import models
from django.utils import timezone

from euchre_site.clubs.models.club import Club


class PersonalLink(models.Model):
    """Signs one player in on any device. Only its secret's hash is kept.

    It names the player and not the member, so that it never follows a place that is taken over.
    """

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The club whose organizer made it, and so has seen it. None if the player made it.
    issued_by = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"personal link {self.pk}"
