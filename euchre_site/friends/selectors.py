"""A player's friends and requests, and which friends are here."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from django.db.models import F, Q, QuerySet

from euchre_site.accounts.models import Player
from euchre_site.friends.models import Friendship, Preferences
from euchre_site.friends.pairs import either_way
from euchre_site.notifications import presence
from tables import Status
from tables.models import Connection

Standing = Literal["friend", "asked", "asks"]
"""`asked` means that you have asked them, and `asks` that they ask you."""


@dataclass(frozen=True)
class Row:
    player: Player
    status: Standing
    online: bool = False
    playing: bool = False


def friendships_of(player_id: int) -> QuerySet[Friendship]:
    """Accepted or not. One with a banned player is left out for as long as the ban lasts."""
    return Friendship.objects.filter(
        Q(asker=player_id, asked__is_active=True) | Q(asked=player_id, asker__is_active=True)
    )


def between(one_id: int, other_id: int) -> QuerySet[Friendship]:
    return Friendship.objects.filter(either_way("asker", "asked", one_id, other_id))


def friend_ids(player_id: int) -> set[int]:
    pairs = friendships_of(player_id).exclude(accepted_at=None).values_list("asker", "asked")
    return {each for pair in pairs for each in pair} - {player_id}


def standing(friendship: Friendship, player_id: int) -> Standing:
    if friendship.accepted_at:
        return "friend"
    return "asked" if friendship.asker_id == player_id else "asks"


def standing_with(player_id: int, other_id: int) -> Standing | None:
    found = between(player_id, other_id).first()
    return standing(found, player_id) if found else None


def appears_offline(player_id: int) -> bool:
    return Preferences.objects.filter(player=player_id, appear_offline=True).exists()


def rows(player_id: int) -> list[Row]:
    """Everyone, by name."""
    others = {
        each.asked if each.asker_id == player_id else each.asker: standing(each, player_id)
        for each in friendships_of(player_id).select_related("asker", "asked")
    }
    online = _seen_online([other.pk for other, status in others.items() if status == "friend"])
    playing = _playing(online)
    return [
        Row(other, others[other], other.pk in online, other.pk in playing)
        for other in sorted(others, key=lambda other: (other.name.casefold(), other.pk))
    ]


def _seen_online(player_ids: Collection[int]) -> set[int]:
    hidden = Preferences.objects.filter(player__in=player_ids, appear_offline=True)
    shown = set(player_ids) - set(hidden.values_list("player", flat=True))
    return presence.online(shown) if shown else set()


def _playing(player_ids: Collection[int]) -> set[int]:
    """Those who have a match open in which they hold a seat."""
    sockets = Connection.objects.filter(
        player__in=player_ids, table__status=Status.PLAYING, table__seats__player=F("player")
    )
    return set(sockets.values_list("player", flat=True))
