"""The personal data of this app, and of the packages that can't register their own: `tables`,
Django and allauth."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry

import tables
from euchre_site.accounts.models import DeviceLink, GuestSession, Player, SignIn, Token
from euchre_site.accounts.personal_data import PlayerKey, register
from tables.models import ChatLine, Connection, Mute, Seat, Table, Tenure


def _export_account(player: Player) -> dict[str, Any]:
    fields = ("id", "name", "face", "username", "email", "date_joined")
    return {
        "player": {name: getattr(player, name) for name in fields},
        "tokens": list(player.tokens.values("label", "created_at")),
        "device_links": list(DeviceLink.objects.filter(player=player).values("expires_at")),
        "guest_sessions": list(GuestSession.objects.filter(player=player).values("created_at")),
        "sign_ins": list(SignIn.objects.filter(player=player).values("device", "created_at")),
    }


register(
    # Whoever made a guest's token may not be the one who logs in.
    PlayerKey(Token, "player", on_merge="leave", on_erase="delete"),
    PlayerKey(DeviceLink, "player", on_merge="leave", on_erase="delete"),
    PlayerKey(GuestSession, "player", on_merge="leave", on_erase="delete"),
    PlayerKey(SignIn, "player", on_merge="leave", on_erase="delete"),
    PlayerKey(EmailAddress, "user", on_merge="leave", on_erase="delete"),
    PlayerKey(Player.groups.through, "player", on_merge="leave", on_erase="delete"),
    PlayerKey(Player.user_permissions.through, "player", on_merge="leave", on_erase="delete"),
    # The record of what an operator did outlasts their account.
    PlayerKey(LogEntry, "user", on_merge="leave", on_erase="keep"),
    export=_export_account,
)


def _export_chat(player: Player) -> dict[str, Any]:
    return {"chat": list(player.chat_lines.values("said_at", "text"))}


def _move_seats(guest: Player, account: Player) -> None:
    if guest.face and not account.face:
        account.face = guest.face
        account.save(update_fields=["face"])
    tables.pass_on(guest.pk, account.pk, account.profile)


register(
    # Only `tables` writes these. It moves them on a merge, and frees the seats after an erasure.
    PlayerKey(Seat, "player", on_merge="custom", on_erase="keep", keeps_guest=True),
    PlayerKey(Seat, "claimant", on_merge="custom", on_erase="keep"),
    PlayerKey(Seat, "kept_for", on_merge="custom", on_erase="keep"),
    PlayerKey(Table, "host", on_merge="custom", on_erase="keep", keeps_guest=True),
    PlayerKey(Table, "opener", on_merge="custom", on_erase="keep", keeps_guest=True),
    PlayerKey(Connection, "player", on_merge="leave", on_erase="keep", keeps_guest=True),
    # `history` moves these, while no match is being counted.
    PlayerKey(Tenure, "player", on_merge="custom", on_erase="keep", keeps_guest=True),
    # `moderation` copies these, together with the blocks.
    PlayerKey(Mute, "player", on_merge="custom", on_erase="delete"),
    PlayerKey(Mute, "muted", on_merge="custom", on_erase="keep"),
    PlayerKey(ChatLine, "player", on_merge="move", on_erase="delete"),
    export=_export_chat,
    merge=_move_seats,
)
