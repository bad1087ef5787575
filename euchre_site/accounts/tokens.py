"""Bearer tokens. They are long and random, so a plain hash is enough to store them by."""

import hashlib
import secrets

from django.http import HttpRequest

from euchre_site.accounts import access, banned
from euchre_site.accounts.models import Player, Token
from tables.infra import limits
from tables.infra.sql import Read

TOKENS_A_PLAYER = 20

# Not through the ORM, because after a restart every socket asks this at once.
_TOKENS = Read(Token, ["id", "player_id", "digest"])
_GOOD = "digest = %s AND (SELECT is_active FROM accounts_player WHERE id = player_id)"


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def of_session(request: HttpRequest) -> str:
    """The credential of this browser's session."""
    return digest(request.session.session_key or "")


def issue(player: Player, label: str = "") -> str:
    message = f"You have {TOKENS_A_PLAYER} tokens. Revoke one first."
    limits.check_count(player.tokens.count(), TOKENS_A_PLAYER, message)
    token = secrets.token_urlsafe(32)
    Token.objects.create(player=player, label=label, digest=digest(token))
    return token


def revoke(player: Player, token_id: int) -> None:
    for token in player.tokens.filter(pk=token_id):
        token.delete()
        access.end(player.pk, token.digest)


def find(authorization: str) -> Token | None:
    """The token in an Authorization header, if it is a good one."""
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        return None
    rows = _TOKENS.where(_GOOD, digest(token.strip()))
    return Token.from_db("default", _TOKENS.names, list(rows[0].values())) if rows else None


def why_refused(authorization: str) -> str:
    """For a header in which `find` found no good token."""
    offered = digest(authorization.partition(" ")[2].strip())
    if player := banned.players().filter(tokens__digest=offered).first():
        return banned.message(player.pk)
    return "This token is unknown, or has been revoked."


def is_offered(authorization: str) -> bool:
    """Whether the header has a bearer token. Any other scheme may be meant for a proxy."""
    return authorization.lower().startswith("bearer")
