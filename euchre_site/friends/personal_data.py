"""A player's friends, requests and invitations."""

from typing import Any

from django.db.models import F, Q

from euchre_site.accounts.locks import players_locked
from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.friends import friendships, invitations, pairs, selectors
from euchre_site.friends.models import Decline, Friendship, Invitation, Preferences


def _export(player: Player) -> dict[str, Any]:
    friends = []
    for each in selectors.friendships_of(player.pk).select_related("asker", "asked"):
        other = each.asked if each.asker_id == player.pk else each.asker
        status = selectors.standing(each, player.pk)
        since = each.accepted_at or each.asked_at
        friends.append({"id": other.pk, "name": other.name, "status": status, "since": since})
    declines = Decline.objects.filter(player=player)
    invited = Invitation.objects.filter(Q(player=player) | Q(sender=player))
    return {
        "friends": friends,
        "friends_declined": list(declines.values("other", "declined_at", name=F("other__name"))),
        "friend_settings": list(Preferences.objects.filter(player=player).values("appear_offline")),
        "invitations": list(
            invited.values("sender", "player", "sent_at", "declined_at", code=F("table__code"))
        ),
    }


def _merge(guest: Player, account: Player) -> None:
    with players_locked(guest.pk, account.pk):
        left_out = pairs.kept_from(account.pk) | pairs.kept_from(guest.pk) | {account.pk}
        if selectors.appears_offline(guest.pk):
            friendships.set_appear_offline(account.pk, True)
        for each in Friendship.objects.filter(Q(asker=guest) | Q(asked=guest)):
            _move_friendship(each, guest.pk, account.pk, left_out)
        for mine, theirs in ("player", "other"), ("other", "player"):
            known = Decline.objects.filter(**{mine: account}).values(theirs)
            new = Decline.objects.filter(**{mine: guest}).exclude(**{f"{theirs}__in": known})
            new.exclude(**{theirs: account}).update(**{mine: account})
        sent = Invitation.objects.filter(sender=guest).exclude(player__in=left_out)
        sent.update(sender=account)
        known = Invitation.objects.filter(player=account).values("table")
        received = Invitation.objects.filter(player=guest).exclude(table__in=known)
        received.exclude(sender__in=left_out).update(player=account)


def _move_friendship(row: Friendship, guest_id: int, account_id: int, left_out: set[int]) -> None:
    mine, other_id = (
        ("asker", row.asked_id) if row.asker_id == guest_id else ("asked", row.asker_id)
    )
    if other_id in left_out:
        return
    known = selectors.between(account_id, other_id)
    if not known.exists():
        Friendship.objects.filter(pk=row.pk).update(**{mine: account_id})
    elif row.accepted_at:
        known.filter(accepted_at=None).update(accepted_at=row.accepted_at)
    friendships.announce([account_id, other_id])


def _erase(player: Player) -> None:
    others = selectors.friendships_of(player.pk).values_list("asker", "asked")
    friendships.announce({each for pair in others for each in pair} - {player.pk})
    invitations.withdraw_from(player.pk)


register(
    PlayerKey(Friendship, "asker", on_merge="custom", on_erase="delete", keeps_guest=True),
    PlayerKey(Friendship, "asked", on_merge="custom", on_erase="delete", keeps_guest=True),
    PlayerKey(Decline, "player", on_merge="custom", on_erase="delete"),
    PlayerKey(Decline, "other", on_merge="custom", on_erase="delete"),
    PlayerKey(Invitation, "player", on_merge="custom", on_erase="delete"),
    PlayerKey(Invitation, "sender", on_merge="custom", on_erase="delete"),
    PlayerKey(Preferences, "player", on_merge="custom", on_erase="delete"),
    export=_export,
    merge=_merge,
    erase=_erase,
)
