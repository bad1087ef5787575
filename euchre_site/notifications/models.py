from django.conf import settings
from django.db import models

ENDPOINT_LENGTH = 2000


class Topic(models.TextChoices):
    INVITATION = "invitation"
    TURN = "turn"
    GAME_WANTED = "game_wanted"
    CLUB_NIGHT = "club_night"


class Subscription(models.Model):
    """One browser's wish to be told of one topic."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="push_subscriptions"
    )
    topic = models.CharField(max_length=20, db_index=True)
    endpoint = models.CharField(max_length=ENDPOINT_LENGTH)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # The digest of the key of the session that asked. The subscription ends with that session.
    credential = models.CharField(max_length=64, db_index=True)
    made_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["endpoint", "topic"], name="one_subscription_a_topic")
        ]

    def __str__(self) -> str:
        return f"{self.topic} for player {self.player_id}"
