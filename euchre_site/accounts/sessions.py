"""Django's sessions and its checks of them, with rows read by plain SQL.

After a restart every socket's cookie is checked at once, and the ORM would be most of that work.
"""

import re
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.backends import BaseBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from euchre_site.accounts import banned
from euchre_site.accounts.models import Player
from tables.infra.sql import Read

_KEY = re.compile("[a-z0-9]{8,40}")
_SESSIONS = Read(Session, ["session_key", "session_data", "expire_date"])
# In the model's own order, as `from_db` needs.
_PLAYERS = Read(Player, ["id", "password", "is_active"])


class SessionStore(db.SessionStore):
    """Django signs a session with its store's class name, so a new name would log everyone out."""

    def _validate_session_key(self, key: str | None) -> bool:
        """A cookie that we can't have made is no session. Postgres would refuse one with a NUL."""
        return bool(key and _KEY.fullmatch(key))

    def _get_session_from_db(self) -> Session | None:
        for row in _SESSIONS.where("session_key = %s", self.session_key):
            if row["expire_date"] > timezone.now():
                return Session(**row)
        self._session_key = None
        return None


class SocketBackend(BaseBackend):
    """Logs nobody in. It reads only as much of a player as Django needs to check a session."""

    def get_user(self, user_id: Any) -> Player | None:
        for row in _PLAYERS.where("id = %s AND is_active", user_id):
            return Player.from_db("default", _PLAYERS.names, list(row.values()))
        return None


def banned_player_id(session_key: str) -> int | None:
    """Whose session this is, if they are banned."""
    owner = SessionStore(session_key).get(auth.SESSION_KEY, 0)
    return banned.players().filter(pk=owner).values_list("pk", flat=True).first()


def player_id(session_key: str) -> int | None:
    """Whose session this is, if it is still good."""
    request = HttpRequest()
    request.session = SessionStore(session_key)
    for_pages, for_sockets = settings.AUTHENTICATION_BACKENDS
    if request.session.get(auth.BACKEND_SESSION_KEY) == for_pages:
        # Only this copy changes, since no response saves it.
        request.session[auth.BACKEND_SESSION_KEY] = for_sockets
    return auth.get_user(request).pk
