"""What becomes of a night when someone goes, or its club closes."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver

import tables
from euchre_site.accounts.signals import access_ended
from euchre_site.clubs import origins, signals
from euchre_site.clubs.models import Attendance, Club, Member, Night
from euchre_site.clubs.nights import attendance, results, settling
from euchre_site.clubs.nights.locking import locked

_STILL_ON = [Night.Status.WAITING, Night.Status.PLAYING]

tables.register_consumer(results.CONSUMER, origins.NIGHT)


@receiver(signals.member_gone)
def check_out_everywhere(member: Member, **_: Any) -> None:
    _send_home(Attendance.objects.filter(member=member))


@receiver(access_ended)
def check_out_the_banned(player_id: int, credential: str | None, **_: Any) -> None:
    if credential is None:
        banned = Attendance.objects.filter(
            member__player=player_id, member__player__is_active=False
        )
        # Afterwards, since the sender may go on to take a club's lock, which comes first.
        transaction.on_commit(partial(_send_home, banned))


def _send_home(attendances: QuerySet[Attendance]) -> None:
    still_on = attendances.filter(night__status__in=_STILL_ON).order_by("night")
    for each in still_on.select_related("night", "member"):
        attendance.send_home(each.night, each.member)


@receiver(signals.club_closed)
def end_its_nights(club: Club, **_: Any) -> None:
    for night in club.nights.filter(status__in=_STILL_ON).order_by("pk"):
        with locked(night) as fresh:
            settling.end_night(fresh)
