"""Decides who may sit at a table. `tables` finds it through the TABLES_ADMISSION setting."""

from collections.abc import Sequence

from django.db.models import Q
from django.dispatch import Signal

from euchre_site.accounts import banned
from euchre_site.accounts.models import Player
from euchre_site.moderation.models import Block
from tables import Origin, Policy, Profile
from tables.infra.refusals import Refusal

# Sent with `player_id` and the table's `origin`. A receiver raises a `Refusal` to keep them out.
sitting_down = Signal()


def check(
    player_id: int, others: Sequence[int], *, rated: bool, policy: Policy, origin: Origin
) -> Profile:
    """Gives the player's profile, or refuses."""
    player = Player.objects.filter(pk=player_id, gone=False).first()
    if player is None:
        raise Refusal("forbidden", "You have been signed out.")
    if not player.is_active:
        raise Refusal("forbidden", banned.message(player_id))
    if rated and not player.has_account:
        raise Refusal("forbidden", "A rated match needs an account. Sign up, or log in, first.")
    sitting_down.send(None, player_id=player_id, origin=origin)
    either_way = Q(player=player_id, blocked__in=others) | Q(player__in=others, blocked=player_id)
    if Block.objects.filter(either_way).exists():
        # The same words both ways around, so that nobody learns who has blocked them.
        raise Refusal("forbidden", "You can't sit at this table. Try another one.")
    return player.profile
