"""What this app does when a block is made, someone comes or goes, or a page connects."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from euchre_site.friends import friendships, invitations, selectors
from euchre_site.moderation.models import Block
from euchre_site.notifications import news
from euchre_site.notifications.signals import presence_changed


@receiver(post_save, sender=Block)
def end_all_between(instance: Block, raw: bool, **_: Any) -> None:
    if not raw:
        friendships.remove(instance.player_id, instance.blocked_id)
        invitations.withdraw_between(instance.player_id, instance.blocked_id)


@receiver(presence_changed)
def tell_friends(player_id: int, **_: Any) -> None:
    friends = selectors.friend_ids(player_id)
    # Even a frame that names nobody would give away the comings of someone's only friend.
    if friends and not selectors.appears_offline(player_id):
        friendships.announce(friends)


def waiting_invitations(player_id: int) -> list[dict[str, Any]]:
    """A page's socket opens on each arrival at a table, so this is when an invitation is used."""
    invitations.use_up_where_arrived(player_id)
    return [invitations.frame(each) for each in reversed(invitations.waiting_for(player_id))]


news.on_connect(waiting_invitations)
