"""The sessions and tokens that came of a player's personal link, so that they can end with it.

A token or a device link that such a session makes has come of the link too.
"""

from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest

from euchre_site.accounts import access, signals, tokens
from euchre_site.accounts.locks import lock_players
from euchre_site.accounts.models import DeviceLink, GuestSession, Player, SignIn, Token
from tables.infra.refusals import Refusal

BROWSERS_A_PLAYER = 20

# What a browser's User-Agent says, and what its owner would call it. Android says "Linux" too.
_DEVICES = {
    "iPhone": "An iPhone",
    "iPad": "An iPad",
    "Android": "An Android phone or tablet",
    "CrOS": "A Chromebook",
    "Windows": "A Windows computer",
    "Macintosh": "A Mac or an iPad",
    "Linux": "A Linux computer",
}


def of(player_id: int) -> QuerySet[SignIn]:
    return SignIn.objects.filter(player=player_id).order_by("-pk")


def lock(player_id: int) -> None:
    """Take this in a transaction that adds or ends sign-ins, so that none is made as they end."""
    lock_players(player_id)


def credential_of(request: HttpRequest) -> str:
    """That of the token or the session that sent this request."""
    token = getattr(request, "auth", None)
    return token.digest if isinstance(token, Token) else tokens.of_session(request)


def came_of_link(request: HttpRequest, player: Player) -> bool:
    """Ask this inside the transaction in which a session makes another way in."""
    lock(player.pk)
    if not request.session.exists(request.session.session_key or ""):
        raise Refusal("forbidden", "This device has just been signed out.")
    return of(player.pk).filter(credential=tokens.of_session(request)).exists()


def add_session(request: HttpRequest, player: Player) -> None:
    agent = request.headers.get("User-Agent", "")
    SignIn.objects.create(
        player=player,
        credential=tokens.of_session(request),
        session_key=request.session.session_key or "",
        device=next((name for mark, name in _DEVICES.items() if mark in agent), "A browser"),
    )
    _end(of(player.pk).exclude(session_key="")[BROWSERS_A_PLAYER:])


def add_token(player: Player, token: str) -> None:
    SignIn.objects.create(player=player, credential=tokens.digest(token), device="A program")


def make_room_for_token(player: Player) -> None:
    """A link must go on working, so its oldest token gives way at the limit."""
    if player.tokens.count() >= tokens.TOKENS_A_PLAYER:
        _end(of(player.pk).filter(session_key="").reverse()[:1])


@transaction.atomic
def end_all(player_id: int, *, but: str = "") -> None:
    """`but` is a credential that stays, and will end with the player's next link."""
    lock(player_id)
    DeviceLink.objects.filter(player=player_id, came_of_link=True).delete()
    _end(of(player_id).exclude(credential=but))


def _end(sign_ins: QuerySet[SignIn]) -> None:
    for each in list(sign_ins):
        Session.objects.filter(pk=each.session_key).delete()
        GuestSession.objects.filter(credential=each.credential).delete()
        Token.objects.filter(digest=each.credential).delete()
        access.end(each.player_id, each.credential)


@receiver(signals.access_ended)
def _forget(player_id: int, credential: str | None, **_: Any) -> None:
    """A ban names no credential. Its sessions work again once it is lifted, so they stay listed."""
    if credential:
        of(player_id).filter(credential=credential).delete()
