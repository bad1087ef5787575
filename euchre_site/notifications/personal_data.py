"""What a player has asked to be told of."""

from typing import Any
from urllib.parse import urlsplit

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.notifications.models import Subscription


def _export(player: Player) -> dict[str, Any]:
    """Without the endpoints' paths and the keys, which are secrets like a token."""
    return {
        "notifications": [
            {"topic": row.topic, "service": urlsplit(row.endpoint).hostname, "made_at": row.made_at}
            for row in Subscription.objects.filter(player=player).order_by("pk")
        ]
    }


# A guest's sessions end in a merge. `receivers.pass_on` has kept what the one that logged in asked.
register(
    PlayerKey(Subscription, "player", on_merge="leave", on_erase="delete"),
    export=_export,
)
