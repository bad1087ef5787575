"""What a club does when someone is banned or goes, or it closes."""

from typing import Any

from django.dispatch import receiver

from euchre_site.accounts import banned
from euchre_site.accounts.signals import access_ended
from euchre_site.clubs import leaving, signals
from euchre_site.clubs.house import changes, membership
from euchre_site.clubs.models import Club, Member
from euchre_site.friends import invitations


@receiver(access_ended)
def drop_the_banned(player_id: int, credential: str | None, **_: Any) -> None:
    if credential is None and banned.players().filter(pk=player_id).exists():
        leaving.leave_all(player_id)


@receiver(signals.member_gone)
def show_who_went(member: Member, **_: Any) -> None:
    changes.announce(member.club_id, also=[member.player_id])


@receiver(signals.club_closed)
def show_it_closed(club: Club, **_: Any) -> None:
    waiting = club.members.filter(status=Member.Status.WAITING)
    changes.announce(club.pk, also=waiting.values_list("player", flat=True))


invitations.also_allow(membership.share_a_club)
