from euchre_site.clubs.models.club import ChatLine, Club, Member
from euchre_site.clubs.models.night import Attendance, Correction, Night, Place, Round, RoundTable
from euchre_site.clubs.models.personal_link import PersonalLink
from euchre_site.clubs.models.season import Season
from euchre_site.clubs.models.series import Series
from euchre_site.clubs.models.tally import ClubTable, OpeningBalance, TallyLine

__all__ = [
    "Attendance",
    "ChatLine",
    "Club",
    "ClubTable",
    "Correction",
    "Member",
    "Night",
    "OpeningBalance",
    "PersonalLink",
    "Place",
    "Round",
    "RoundTable",
    "Season",
    "Series",
    "TallyLine",
]
