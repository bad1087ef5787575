"""Links that sign a browser in. Every kind shares one address, one question and one way in.

The secret follows the `#`, which a browser sends to no server, proxy or referrer. The page's script
posts it, so whatever merely fetches the link learns nothing and uses nothing up.
"""

import secrets
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Protocol

from django.conf import settings
from django.contrib.auth import login, logout
from django.contrib.auth.models import update_last_login
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from limits import RateLimitItemPerMinute

from euchre_site.accounts import guest_sessions, personal_data, sign_ins, tokens
from euchre_site.accounts.models import Player
from euchre_site.accounts.services import csrf_secret
from tables.infra import limits
from tables.infra.links import absolute_url

# Each phone asks twice. This is enough for the largest club night, on one router.
TRIES_AN_ADDRESS = RateLimitItemPerMinute(600)

_ENDED_HERE = "ended_link"


class Standing(Protocol):
    """What is particular to a link that is opened again and again."""

    # The template that asks whether to continue.
    template: str

    def page(self, player: Player) -> str:
        """Where the link leads this player."""

    def context(self, current: Player | None) -> dict[str, Any]:
        """For the template, given who is on the device."""

    def may_take_over(self, current: Player) -> bool: ...

    def take_over(self, request: HttpRequest, current: Player) -> bool:
        """The link's player becomes part of the device's. False if the link no longer works."""


@dataclass(frozen=True)
class Link:
    """A link that works."""

    player: Player
    # Takes the pressing browser's mark. False if the link has stopped working since it was found.
    use: Callable[[str], bool]
    _: KW_ONLY
    # Whether it is a personal link or came of one, so that its sign-ins are listed.
    is_traced: bool = False
    # Whether a guest who is on the device may be merged into the link's player.
    takes_guests: bool = True
    standing: Standing | None = None


# Takes the hash of a secret, and the mark of the browser that asks.
Finder = Callable[[str, str], Link | None]
_finders: list[Finder] = []


def register(finder: Finder) -> None:
    """Add a kind of link."""
    _finders.append(finder)


def new(request: HttpRequest, secret: str = "") -> tuple[str, str]:
    """A new link's address, to show once, and the hash to store."""
    # In hex, since messaging apps drop a last "-" or "_" from a link.
    secret = secret or secrets.token_hex(16)
    return absolute_url(request, f"{reverse('sign-in-link')}#{secret}"), tokens.digest(secret)


def secret_in(pasted: str) -> str:
    """Takes a whole link, or only its secret."""
    return pasted.rpartition("#")[2].strip()


def find(request: HttpRequest, secret: str) -> Link | None:
    return _find(request, secret, _browser(request))


def _find(request: HttpRequest, secret: str, browser: str) -> Link | None:
    message = (
        f"Your network has tried {TRIES_AN_ADDRESS.amount} links within a minute, which is the "
        "limit. Wait a minute, and open yours again."
    )
    limits.spend(TRIES_AN_ADDRESS, "links", request.META.get("REMOTE_ADDR"), message=message)
    digest = tokens.digest(secret)
    return next(filter(None, (finder(digest, browser) for finder in _finders)), None)


def sign_in(request: HttpRequest, link: Link, *, merge: bool) -> bool:
    """Replace this browser's player, if it has one. False if the link no longer works.

    With `merge`, that player is a guest, and all that they have passes to the link's player.
    """
    before = request.user
    with transaction.atomic():
        sign_ins.lock(link.player.pk)
        if not link.use(_browser(request)):
            return False
        if not merge:
            logout(request)
        login(request, link.player, settings.AUTHENTICATION_BACKENDS[0])
        request.session.save()
        guest_sessions.note(request, link.player)
        if link.is_traced:
            sign_ins.add_session(request, link.player)
    if merge and isinstance(before, Player):
        personal_data.merge(before, link.player)
    return True


def exchange_for_token(request: HttpRequest, secret: str) -> tuple[Player, str] | None:
    """For a program, which has no cookie. None if the link does not work."""
    mark = secrets.token_hex(32)
    link = _find(request, secret, mark)
    if link is None:
        return None
    with transaction.atomic():
        sign_ins.lock(link.player.pk)
        if not link.use(mark):
            return None
        update_last_login(Player, link.player)
        sign_ins.make_room_for_token(link.player)
        token = tokens.issue(link.player, "From a sign-in link")
        if link.is_traced:
            sign_ins.add_token(link.player, token)
    return link.player, token


def note_ended(request: HttpRequest, digest: str, page: str) -> None:
    """This browser ended a link and stays signed in. Here alone, the link still leads to a page."""
    request.session[_ENDED_HERE] = {digest: page}


def page_of_ended(request: HttpRequest, secret: str) -> str | None:
    page: str | None = request.session.get(_ENDED_HERE, {}).get(tokens.digest(secret))
    return page


def _browser(request: HttpRequest) -> str:
    """Marks a browser by its CSRF cookie, which is replaced once a sign-in has reached it."""
    return tokens.digest(csrf_secret(request))
