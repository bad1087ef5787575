from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import PermissionsMixin, UserManager
from django.db import models
from django.utils import timezone

from euchre_site.accounts import names


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest is a player like any other, with no username yet."""

    name = models.CharField(max_length=names.MAX_LENGTH, default=names.friendly_name)
    username = models.CharField(max_length=30, unique=True, null=True, blank=True)
    email = models.EmailField(blank=True)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    date_joined = models.DateTimeField(default=timezone.now)

    objects = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    """What a program sends in place of a cookie. Only its hash is kept."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"token {self.pk}"
