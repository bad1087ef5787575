"""Opening balances, copied from the notebook that the club kept before."""

from django.db import transaction

from euchre_site.clubs import access
from euchre_site.clubs.models import Member, OpeningBalance


def enter(organizer: Member, member: Member, partner: Member, won: int, lost: int) -> None:
    """It replaces the pair's earlier entry, and two zeros remove that."""
    access.check_organizer(organizer)
    pair = [member, partner]
    with transaction.atomic():
        access.lock(organizer.club_id)
        OpeningBalance.objects.filter(member__in=pair, partner__in=pair).delete()
        if won or lost:
            OpeningBalance.objects.create(member=member, partner=partner, won=won, lost=lost)
