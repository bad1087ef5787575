"""Clubs and nights made straight in the database."""

from euchre_site.clubs.models import Attendance, Club, Member, Night
from tests.tables.party import guest


def make_club(size=4, **fields):
    """The club and its members. The first is its organizer."""
    club = Club.objects.create(**{"name": "St. Olaf Euchre"} | fields)
    members = [
        Member.objects.create(club=club, player_id=guest(f"Player {n + 1}"), organizer=not n)
        for n in range(size)
    ]
    return club, members


def make_night(club, checked_in=(), **fields):
    usual = {"mode": "cards", "round_count": 3, "rules": {"hands": 8}}
    night = Night.objects.create(club=club, **usual | fields)
    Attendance.objects.bulk_create(Attendance(night=night, member=each) for each in checked_in)
    return night
