"""What any dealing between two players needs to know, such as whether one blocks the other.

Ask while holding both players' locks. Making a block takes its maker's lock, so none slips in.
"""

from django.db.models import Q

from euchre_site.accounts.models import Player
from euchre_site.moderation.models import Block
from tables.infra.refusals import Refusal


def either_way(first: str, second: str, one_id: int, other_id: int) -> Q:
    """Rows whose two fields hold these two players, in either order."""
    return Q(**{first: one_id, second: other_id}) | Q(**{first: other_id, second: one_id})


def kept_from(player_id: int) -> set[int]:
    """Those whom this player has blocked, or is blocked by."""
    blocks = Block.objects.filter(Q(player=player_id) | Q(blocked=player_id))
    return {each for pair in blocks.values_list("player", "blocked") for each in pair} - {player_id}


def active_player(player_id: int) -> Player:
    if player := Player.objects.filter(pk=player_id, is_active=True).first():
        return player
    raise Refusal("not_found", "There is no player with this id.")
