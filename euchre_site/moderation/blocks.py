"""Mutes and blocks. Each is made and undone apart from the other, and either one silences."""

from contextlib import suppress

from django.db.models import Q, QuerySet

from euchre_site.accounts.locks import players_locked
from euchre_site.accounts.models import Player
from euchre_site.moderation.models import Block
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.models import Mute

PEOPLE_A_PLAYER = 1000


def other_player(player_id: int, other_id: int, verb: str) -> Player:
    if other_id == player_id:
        raise Refusal("bad_message", f"You can't {verb} yourself.")
    if other := Player.objects.filter(pk=other_id).first():
        return other
    raise Refusal("not_found", "There is no player with this id.")


def muted_by(player_id: int) -> QuerySet[Player]:
    only_blocked = Block.objects.filter(player=player_id, also_muted=False).values("blocked")
    silenced = Player.objects.filter(muted_by__player=player_id)
    return silenced.exclude(pk__in=only_blocked).order_by("name", "pk")


def blocked_by(player_id: int) -> QuerySet[Player]:
    return Player.objects.filter(blocked_by__player=player_id).order_by("name", "pk")


def mute(player_id: int, other_id: int) -> None:
    other_player(player_id, other_id, "mute")
    with players_locked(player_id):
        _add_mute(player_id, other_id)
        Block.objects.filter(player=player_id, blocked=other_id).update(also_muted=True)


def unmute(player_id: int, other_id: int) -> None:
    with players_locked(player_id):
        if not Block.objects.filter(player=player_id, blocked=other_id).update(also_muted=False):
            Mute.objects.filter(player=player_id, muted=other_id).delete()


def block(player_id: int, other_id: int) -> None:
    other_player(player_id, other_id, "block")
    with players_locked(player_id):
        was_muted = not _add_mute(player_id, other_id)
        Block.objects.get_or_create(
            player_id=player_id, blocked_id=other_id, defaults={"also_muted": was_muted}
        )


def unblock(player_id: int, other_id: int) -> None:
    with players_locked(player_id):
        if found := Block.objects.filter(player=player_id, blocked=other_id).first():
            found.delete()
            if not found.also_muted:
                Mute.objects.filter(player=player_id, muted=other_id).delete()


def copy_to_account(guest_id: int, account_id: int) -> None:
    """A guest's mutes and blocks, in both directions, pass to the account that they log in to."""
    blocks = Block.objects.filter(Q(player=guest_id) | Q(blocked=guest_id))
    mutes = Mute.objects.filter(Q(player=guest_id) | Q(muted=guest_id))
    for add, pairs in (
        (block, blocks.values_list("player", "blocked")),
        (mute, mutes.values_list("player", "muted")),
    ):
        for pair in pairs:
            with suppress(Refusal):
                add(*(account_id if each == guest_id else each for each in pair))


def _add_mute(player_id: int, other_id: int) -> bool:
    """False if the mute was there already."""
    mutes = Mute.objects.filter(player=player_id)
    if mutes.filter(muted=other_id).exists():
        return False
    message = f"You have muted or blocked {PEOPLE_A_PLAYER} people. Undo one of those first."
    limits.check_count(mutes.count(), PEOPLE_A_PLAYER, message)
    Mute.objects.create(player_id=player_id, muted_id=other_id)
    return True
