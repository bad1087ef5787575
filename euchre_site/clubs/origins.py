"""What a club's tables belong to. Each origin's key is the id of the club or of the night."""

from euchre_site.clubs.models import Club, Night
from tables import Origin

CLUB = "club"
NIGHT = "night"


def of_club(club: Club) -> Origin:
    return Origin(CLUB, str(club.pk), club.name, club.get_absolute_url())


def of_night(night: Night, round_number: int, table_number: int) -> Origin:
    label = f"Round {round_number}, table {table_number}"
    return Origin(NIGHT, str(night.pk), label, night.get_absolute_url())
