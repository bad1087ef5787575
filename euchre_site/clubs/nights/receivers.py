"""What becomes of a night when someone goes, or its club closes."""

from typing import Any

from django.dispatch import receiver

import tables
from euchre_site.clubs import origins, signals
from euchre_site.clubs.models import Attendance, Club, Member, Night
from euchre_site.clubs.nights import attendance, results, settling
from euchre_site.clubs.nights.locking import locked

_STILL_ON = [Night.Status.WAITING, Night.Status.PLAYING]

tables.register_consumer(results.CONSUMER, origins.NIGHT)


@receiver(signals.member_gone)
def check_out_everywhere(member: Member, **_: Any) -> None:
    still_on = Attendance.objects.filter(member=member, night__status__in=_STILL_ON)
    for each in still_on.order_by("night").select_related("night", "member"):
        attendance.send_home(each.night, each.member)


@receiver(signals.club_closed)
def end_its_nights(club: Club, **_: Any) -> None:
    for night in club.nights.filter(status__in=_STILL_ON).order_by("pk"):
        with locked(night) as fresh:
            settling.end_night(fresh)
