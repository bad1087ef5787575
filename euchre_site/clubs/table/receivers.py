"""What the club's table listens for: its matches' results, and people who go."""

from typing import Any

from django.dispatch import receiver

import tables
from euchre_site.clubs import origins, signals
from euchre_site.clubs.models import Club, Member
from euchre_site.clubs.table import counting, playing

tables.register_consumer(counting.CONSUMER, origins.CLUB)


@receiver(signals.member_gone)
def free_their_seat(member: Member, **_: Any) -> None:
    playing.unseat(member)


@receiver(signals.club_closed)
def close_its_table(club: Club, **_: Any) -> None:
    playing.close(club.pk)
