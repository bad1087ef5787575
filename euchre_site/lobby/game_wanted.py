"""Tells those who asked that someone is waiting for people to play with."""

from django.db.models import Exists, OuterRef
from django.urls import reverse
from limits import parse

from euchre_site.accounts.models import Player
from euchre_site.moderation.models import Block
from euchre_site.notifications import push
from euchre_site.notifications.models import Topic
from tables import Status
from tables.models import Seat

ANNOUNCEMENTS_A_PLAYER = parse("2/hour")
PEOPLE_TOLD = 12
_PEOPLE_TRIED = 200


def announce(player: Player, code: str) -> None:
    at_a_table = Seat.objects.filter(
        player=OuterRef("pk"),
        table__status__in=[Status.WAITING, Status.PLAYING],
        table__connections__player=OuterRef("pk"),
    )
    people = (
        Player.objects.filter(pk__in=push.subscriptions(Topic.GAME_WANTED).values("player"))
        .exclude(pk=player.pk)
        .exclude(pk__in=Block.objects.filter(player=player).values("blocked"))
        .exclude(pk__in=Block.objects.filter(blocked=player).values("player"))
        .exclude(Exists(at_a_table))
    )
    # There are three chairs, so a few are told, by lot.
    chosen = list(people.order_by("?").values_list("pk", flat=True)[:_PEOPLE_TRIED])
    if chosen and push.may(ANNOUNCEMENTS_A_PLAYER, "game wanted", player.pk):
        # No name: a stranger's own words do not belong on a lock screen.
        push.send(
            chosen,
            Topic.GAME_WANTED,
            title="Someone wants a game of euchre",
            body="There is a chair for you. Tap to come to the table.",
            url=reverse("table", args=[code]),
            at_most=PEOPLE_TOLD,
        )
