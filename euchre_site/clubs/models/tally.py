"""The club's table, and what its matches have come to."""

from django.db import models

from euchre_site.clubs.models.club import Club, Member
from tables.models import Match, Table


class ClubTable(models.Model):
    """The table that the club's Play button last opened."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="+")
    table = models.OneToOneField(Table, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"table of club {self.pk}"


class TallyLine(models.Model):
    """One member's part in one match."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="tally_lines")
    seat = models.PositiveSmallIntegerField(default=0)
    partner = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    # None for a tie.
    won = models.BooleanField(null=True)
    # A match against bots alone is practice: it is listed, but not added up.
    practice = models.BooleanField(default=False)
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"tally line {self.pk}"


class OpeningBalance(models.Model):
    """What a pair had won and lost before the club came here."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    partner = models.ForeignKey(Member, models.CASCADE, related_name="+")
    won = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"opening balance {self.pk}"
