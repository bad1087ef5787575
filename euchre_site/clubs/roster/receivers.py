"""What a password, a removal, a merge and a deletion mean for a personal link."""

from typing import Any

from allauth.account.signals import user_signed_up
from django.dispatch import receiver
from django.http import HttpRequest

from euchre_site.accounts import personal_data, sign_in_links, sign_ins
from euchre_site.accounts.models import Player
from euchre_site.clubs import signals
from euchre_site.clubs.models import Member, PersonalLink
from euchre_site.clubs.roster import links, opening

sign_in_links.register(opening.find)


@receiver(user_signed_up)
def _end_with_a_password(request: HttpRequest, user: Player, **_: Any) -> None:
    links.become_independent(user, request)
    sign_ins.of(user.pk).delete()


@receiver(signals.member_gone)
def _end_with_a_removal(member: Member, **_: Any) -> None:
    """Someone who leaves keeps the browser in which they did, so the middleware sees to them."""
    link = links.of(member.player_id)
    if link is None:
        return
    was_put_out = member.status == Member.Status.REMOVED or not link.player.is_active
    if was_put_out and links.is_outgrown(link):
        links.end(member.player_id)


def _export(player: Player) -> dict[str, Any]:
    rows = PersonalLink.objects.filter(player=player)
    return {"personal_links": list(rows.values("issued_by", "created_at"))}


def _merge(guest: Player, account: Player) -> None:
    """Whoever is made of two players is more than a name, wherever the places have got to."""
    Member.objects.filter(player__in=[guest, account]).update(from_roster=False)


personal_data.register(
    personal_data.PlayerKey(PersonalLink, "player", on_merge="leave", on_erase="delete"),
    export=_export,
    merge=_merge,
)
