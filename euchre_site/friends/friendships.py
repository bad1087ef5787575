"""Asking, accepting and ending. Each is safe to do twice."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone
from limits import RateLimitItemPerDay

from euchre_site.accounts.locks import players_locked
from euchre_site.friends import invitations, pairs, selectors
from euchre_site.friends.models import Decline, Friendship, Preferences
from euchre_site.notifications import news
from tables.infra import limits
from tables.infra.refusals import Refusal

FRIENDS_A_PLAYER = 200
UNANSWERED_REQUESTS = 50
REQUESTS = RateLimitItemPerDay(50)
REQUESTS_TO_ONE = RateLimitItemPerDay(3)
WAIT_AFTER_DECLINE = timedelta(days=7)


def ask(player_id: int, other_id: int, *, by_link: bool = False) -> selectors.Standing:
    """Ask, or accept if the other has asked.

    Giving out a friend link counts as asking, except of someone whom its owner has turned down.
    """
    if player_id == other_id:
        raise Refusal("bad_message", "You can't be your own friend.")
    with players_locked(player_id, other_id):
        pairs.active_player(player_id)
        pairs.active_player(other_id)
        if other_id in pairs.kept_from(player_id):
            # The same words both ways around, so that nobody learns who has blocked them.
            raise Refusal("forbidden", "You can't add this player as a friend.")
        status = selectors.standing_with(player_id, other_id)
        if status == "friend":
            return status
        declined = Decline.objects.filter(player=other_id, other=player_id)
        if status == "asks" or (by_link and not declined.exists()):
            _make_friends(player_id, other_id)
            return "friend"
        if status is None:
            _make_request(player_id, other_id)
        return "asked"


def _make_request(player_id: int, other_id: int) -> None:
    _check_room_for_a_friend(player_id)
    lately = timezone.now() - WAIT_AFTER_DECLINE
    declines = Decline.objects.filter(player=other_id, other=player_id, declined_at__gt=lately)
    message = f"You can't ask this player again yet. The wait is {WAIT_AFTER_DECLINE.days} days."
    limits.check_count(declines.count(), 1, message)
    unanswered = selectors.friendships_of(player_id).filter(asker=player_id, accepted_at=None)
    message = f"You have {UNANSWERED_REQUESTS} requests unanswered. Withdraw one of those first."
    limits.check_count(unanswered.count(), UNANSWERED_REQUESTS, message)
    message = f"You can ask one player {REQUESTS_TO_ONE.amount} times a day."
    limits.spend(REQUESTS_TO_ONE, "friend request", player_id, other_id, message=message)
    message = f"You can send {REQUESTS.amount} friend requests a day."
    limits.spend(REQUESTS, "friend requests", player_id, message=message)
    Friendship.objects.create(asker_id=player_id, asked_id=other_id)
    announce([player_id, other_id])


def _make_friends(player_id: int, other_id: int) -> None:
    _check_room_for_a_friend(player_id)
    message = f"This player has {FRIENDS_A_PLAYER} friends, which is the limit."
    limits.check_count(len(selectors.friend_ids(other_id)), FRIENDS_A_PLAYER, message)
    now = timezone.now()
    if not selectors.between(player_id, other_id).update(accepted_at=now):
        Friendship.objects.create(asker_id=other_id, asked_id=player_id, accepted_at=now)
    Decline.objects.filter(pairs.either_way("player", "other", player_id, other_id)).delete()
    announce([player_id, other_id])


def _check_room_for_a_friend(player_id: int) -> None:
    message = f"You have {FRIENDS_A_PLAYER} friends, which is the limit. Remove one first."
    limits.check_count(len(selectors.friend_ids(player_id)), FRIENDS_A_PLAYER, message)


def end(player_id: int, other_id: int) -> None:
    """Withdraw a request, decline one, or end a friendship."""
    with players_locked(player_id, other_id):
        status = selectors.standing_with(player_id, other_id)
        if status in ("asks", "friend"):
            Decline.objects.update_or_create(
                player_id=player_id, other_id=other_id, defaults={"declined_at": timezone.now()}
            )
        if status == "friend":
            invitations.withdraw_between(player_id, other_id)
        remove(player_id, other_id)


def remove(one_id: int, other_id: int) -> None:
    deleted, _ = selectors.between(one_id, other_id).delete()
    if deleted:
        announce([one_id, other_id])


def set_appear_offline(player_id: int, hidden: bool) -> None:
    with players_locked(player_id):
        if selectors.appears_offline(player_id) != hidden:
            Preferences.objects.update_or_create(
                player_id=player_id, defaults={"appear_offline": hidden}
            )
            announce(selectors.friend_ids(player_id))


def announce(player_ids: Iterable[int]) -> None:
    """Tell these players' pages to read their friends again. The frame names nobody."""
    if player_ids := list(player_ids):
        news.send(player_ids, {"type": "friends"})
