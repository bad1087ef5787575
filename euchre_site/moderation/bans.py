"""A banned player is an inactive one, whose cookie and tokens no longer count."""

import tables
from euchre_site.accounts import access
from euchre_site.accounts.models import Player


def ban(player_id: int) -> None:
    # First, so that no seat can be taken while the others are being given up.
    Player.objects.filter(pk=player_id).update(is_active=False)
    access.end(player_id)
    tables.leave_everywhere(player_id)


def unban(player_id: int) -> None:
    Player.objects.filter(pk=player_id, gone=False).update(is_active=True)
