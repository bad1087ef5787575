"""Finds out whose socket this is, from the same cookie or header that HTTP uses."""

import json
from urllib.parse import urlsplit

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host

from euchre_site.accounts import banned, sessions, tokens
from euchre_site.web.asgi_types import Application, Message, Receive, Send
from tables.infra import database
from tables.infra.refusals import Refusal


class IdentifyPlayer:
    """Adds `player_id` and `credential` to the scope, or refuses the handshake."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            player_id, credential = await database.run(identify, scope)
            # The lobby lists only what anyone may see.
            may_be_banned = credential and player_id is None and scope["path"] != "/ws/v1/lobby/"
            banned_id = may_be_banned and await database.run(
                sessions.banned_player_id, _session_key(_headers(scope))
            )
        except (Refusal, database.Unavailable):
            await refuse(scope, receive, send)
            return
        if banned_id:
            await _tell_of_ban(banned_id, receive, send)
        else:
            scope = {**scope, "player_id": player_id, "credential": credential}
            await self.inner(scope, receive, send)


async def refuse(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


async def _tell_of_ban(player_id: int, receive: Receive, send: Send) -> None:
    """A browser can't read why a handshake was refused, and would try again for ever."""
    error = {"type": "error", "code": "forbidden", "message": banned.message(player_id)}
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": json.dumps(error)})
    await send({"type": "websocket.close", "code": 4403})


def identify(scope: Message) -> tuple[int | None, str]:
    headers = _headers(scope)
    authorization = headers.get("authorization", "")
    if tokens.is_offered(authorization):
        if token := tokens.find(authorization):
            return token.player_id, token.digest
        raise Refusal("forbidden", "This token is unknown, or has been revoked.")
    session_key = _session_key(headers)
    if not session_key:
        return None, ""
    if not _is_our_page(headers):
        raise Refusal("forbidden", "Another site's page can't use this site's cookie.")
    return sessions.player_id(session_key), tokens.digest(session_key)


def _headers(scope: Message) -> dict[str, str]:
    return {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}


def _session_key(headers: dict[str, str]) -> str:
    return parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")


def _is_our_page(headers: dict[str, str]) -> bool:
    """A browser sends its cookie wherever a page points it, but always names the page's origin."""
    origin, host = headers.get("origin"), headers.get("host", "")
    if origin is None or origin == settings.SITE_URL:
        return True
    try:
        same_host = urlsplit(origin).netloc == host
    except ValueError:
        return False
    return same_host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
