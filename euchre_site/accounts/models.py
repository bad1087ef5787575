from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import PermissionsMixin, UserManager
from django.db import models
from django.utils import timezone

from euchre_site.accounts import names
from tables import Profile

FACES = 24


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest is a player like any other, with no username yet."""

    name = models.CharField(max_length=names.MAX_LENGTH, default=names.friendly_name)
    # Which of the portraits they picked, counting from 1.
    face = models.PositiveSmallIntegerField(null=True, blank=True)
    username = models.CharField(max_length=30, unique=True, null=True, blank=True)
    email = models.EmailField(blank=True)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    date_joined = models.DateTimeField(default=timezone.now)
    # Deleted, or merged into an account. The row stays, nameless, for other people's matches.
    gone = models.BooleanField(default=False)

    objects = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        indexes = [
            models.Index(name="inactive", fields=["id"], condition=models.Q(is_active=False))
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def profile(self) -> Profile:
        return Profile(self.name, self.face)

    @property
    def has_account(self) -> bool:
        return self.username is not None


class Token(models.Model):
    """What a program sends in place of a cookie. Only its hash is kept."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=names.MAX_LENGTH, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"token {self.pk}"


class DeviceLink(models.Model):
    """A player's latest link for moving to another device. Only its secret's hash is kept."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    # Django's mark of the player's password, so that a new password ends the link.
    auth_hash = models.CharField(max_length=64)
    expires_at = models.DateTimeField()
    # The hash of the CSRF cookie of the browser that used it.
    used_by = models.CharField(max_length=64, blank=True)
    # Whether the session that made it came of a personal link.
    came_of_link = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"device link {self.pk}"


class GuestSession(models.Model):
    """A session of a guest who may have several. Signing up in one of them ends the others."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    credential = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"guest session {self.pk}"


class SignIn(models.Model):
    """A session or a token that came of the player's personal link, and ends with it."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    credential = models.CharField(max_length=64, unique=True)
    # Empty for a token.
    session_key = models.CharField(max_length=40, blank=True)
    device = models.CharField(max_length=40)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"sign-in {self.pk}"
