"""Everything that is one player's: handing it over, moving it, and erasing it."""

from typing import Any

from django.db import transaction

from euchre_site.accounts.models import Player
from euchre_site.history import ledger
from euchre_site.moderation import shunning
from tables import selectors
from tables.models import Ending, Match
from tables.occupants import FORMER_PLAYER
from tables.services import seating

# What goes with a player, by its related name.
_PERSONAL = (
    "blocks",
    "chat_lines",
    "emailaddress_set",
    "mutes",
    "standings",
    "tallies",
    "tokens",
    "uploads",
)


def collect(player: Player) -> dict[str, Any]:
    ledger.catch_up()
    matches = Match.objects.filter(appearances__player=player, ending=Ending.FINISHED)
    return {
        "player": {
            name: getattr(player, name)
            for name in ("id", "name", "username", "email", "date_joined")
        },
        "results": list(player.appearances.order_by("ended_at").values()),
        "matches": [selectors.record(match).to_json() for match in matches.order_by("ended_at")],
        "uploads": list(player.uploads.values_list("record", flat=True)),
        "daily": list(player.attempts.values("day", "points", "on_time")),
        "chat": list(player.chat_lines.values("said_at", "text")),
        "muted": list(shunning.muted_by(player.pk).values("id", "name")),
        "blocked": list(shunning.blocked_by(player.pk).values("id", "name")),
        "reports": list(player.reports_made.values("made_at", "name", "reason")),
        "tokens": list(player.tokens.values("label", "created_at")),
    }


def merge(guest: Player, account: Player) -> None:
    """A guest has logged in to an account, and brings their seats and matches along."""
    seating.pass_on(guest.pk, account.pk)
    ledger.move_matches(guest.pk, account.pk)
    shunning.inherit(guest.pk, account.pk)
    for rows in (guest.chat_lines, guest.uploads, guest.tokens, guest.reports):
        rows.update(player=account)
    guest.attempts.exclude(day__attempts__player=account).update(player=account)
    guest.reports_made.update(reporter=account)
    erase(guest)


def erase(player: Player) -> None:
    """Other people's matches stay whole, with a nameless player in this one's seat."""
    with transaction.atomic():
        player.name, player.username, player.email = FORMER_PLAYER, None, ""
        player.gone, player.is_active = True, False
        player.is_staff = player.is_superuser = False
        player.set_unusable_password()
        player.save()
        for name in _PERSONAL:
            getattr(player, name).all().delete()
        player.reports.update(name=FORMER_PLAYER)
    seating.leave_everywhere(player.pk)
