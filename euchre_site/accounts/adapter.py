"""Adapts django-allauth to guests, who are logged in before they sign up or log in."""

from typing import Any

from allauth.account import signals
from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.forms import ValidationError
from django.http import HttpRequest, HttpResponse

from euchre_site.accounts import (
    access,
    addresses,
    banned,
    guest_sessions,
    names,
    personal_data,
    services,
    tokens,
)
from euchre_site.accounts.models import Player
from tables.infra.text import is_blank

_USERNAME_LENGTH = 30


class Adapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> Player:
        """A guest signs up in place, and so keeps their history and their seat."""
        player = request.user
        return player if isinstance(player, Player) and not player.has_account else Player()

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if len(username) > _USERNAME_LENGTH:
            raise ValidationError(f"A username can have at most {_USERNAME_LENGTH} characters.")
        if names.is_reserved(username):
            raise self.validation_error("username_blacklisted")
        return str(super().clean_username(username, shallow))

    def validate_unique_email(self, email: str) -> str:
        """allauth misses an address that was stored with capitals, as an operator's can be."""
        if addresses.is_taken(email):
            raise ValidationError(addresses.TAKEN)
        return email

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        if user.pk:
            _close_the_guests_ways_in(request, user)
        super().save_user(request, user, form, commit=True)
        if names.was_given(user.name) and not is_blank(user.username):
            services.rename(user, user.username)
        return user

    def respond_user_inactive(self, request: HttpRequest, user: Any) -> HttpResponse:
        """Only someone who gave the right password gets this far."""
        return banned.page(request, user)

    def login(self, request: HttpRequest, user: Any) -> None:
        before, credential = request.user, tokens.of_session(request)
        super().login(request, user)
        if not isinstance(before, Player):
            return
        if before.pk == user.pk:
            request.session.save()
            access.renew(user.pk, credential, tokens.of_session(request))
        elif before.has_account:
            access.end(before.pk, credential)
        else:
            personal_data.merge(before, user)


def _close_the_guests_ways_in(request: HttpRequest, guest: Player) -> None:
    """Whoever used this browser before may have made a token, moved to another device, or under
    release 0.1 left an address. None of these may open the new account."""
    if guest_sessions.end_others(request, guest):
        messages.info(request, "On your other devices, log in with your new password.")
    guest.email = ""
    EmailAddress.objects.filter(user=guest).delete()
    if made := list(guest.tokens.values_list("pk", flat=True)):
        messages.info(request, "Tokens made as a guest have ended. Make new ones on your profile.")
    for token_id in made:
        tokens.revoke(guest, token_id)


@receiver(user_logged_out)
def _close_this_browsers_sockets(request: HttpRequest, user: Player | None, **_: Any) -> None:
    if user:
        access.end(user.pk, tokens.of_session(request))


@receiver([signals.password_changed, signals.password_reset])
def _end_access(user: Player, **_: Any) -> None:
    services.end_access(user)


def sends_email(request: HttpRequest) -> dict[str, bool]:
    return {"sends_email": settings.SENDS_EMAIL}
