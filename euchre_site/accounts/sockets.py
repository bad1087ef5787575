"""Finds out whose socket this is, from the same cookie or header that HTTP uses."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host

from euchre_site.accounts import sessions, tokens
from euchre_site.web.asgi_types import Application, Message, Receive, Send
from tables.infra import database
from tables.infra.refusals import Refusal


class IdentifyPlayer:
    """Adds `player_id` and `credential` to the scope, or refuses the handshake."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        try:
            player_id, credential = await database.run(_identify, headers)
        except (Refusal, database.Unavailable):
            await refuse(scope, receive, send)
        else:
            scope = {**scope, "player_id": player_id, "credential": credential}
            await self.inner(scope, receive, send)


async def refuse(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


def _identify(headers: dict[str, str]) -> tuple[int | None, str]:
    authorization = headers.get("authorization", "")
    if tokens.is_offered(authorization):
        if token := tokens.find(authorization):
            return token.player_id, token.digest
        raise Refusal("forbidden", "This token is unknown, or has been revoked.")
    session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
    if not session_key:
        return None, ""
    if not _is_our_page(headers):
        raise Refusal("forbidden", "Another site's page can't use this site's cookie.")
    return sessions.player_id(session_key), tokens.digest(session_key)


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
