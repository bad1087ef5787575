"""A club and its people."""

import secrets
import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_link_key() -> str:
    return secrets.token_hex(10)


class Club(models.Model):
    name = models.CharField(max_length=60)
    # The part of the club's link that can't be guessed.
    link_key = models.CharField(max_length=20, unique=True, default=new_link_key)
    listed = models.BooleanField(default=False)
    needs_approval = models.BooleanField(default=False)
    zone = models.CharField(max_length=64, default="America/Chicago")
    notice = models.TextField(blank=True)
    call_url = models.CharField(max_length=500, blank=True)
    # Those of the club's table. A night has its own.
    rules = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.pk}/"


class Member(models.Model):
    """Scores point here and not to the player, so the row stays when its person goes."""

    class Status(models.TextChoices):
        MEMBER = "member"
        WAITING = "waiting"  # For an organizer's approval.
        VISITOR = "visitor"  # Came to an open night, and sees only the nights that they came to.
        LEFT = "left"
        REMOVED = "removed"

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    status = models.CharField(max_length=7, choices=Status, default=Status.MEMBER)
    organizer = models.BooleanField(default=False)
    # Whether this club's roster made the player, and they have not taken the place over.
    from_roster = models.BooleanField(default=False)
    usual_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_place_a_club")]

    def __str__(self) -> str:
        return f"member {self.pk}"

    @staticmethod
    def rank(status: str) -> int:
        """How far into the club a status is."""
        return ["removed", "left", "visitor", "waiting", "member"].index(status)


class ChatLine(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, related_name="chat")
    text = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now)
    # Made by the page, so that a line sent again after a lost answer is stored once.
    key = models.UUIDField(default=uuid.uuid4, unique=True)

    def __str__(self) -> str:
        return f"club chat line {self.pk}"
