"""A club with something behind each of its routes."""

import re
from datetime import date

from euchre_site.clubs.models import ChatLine, OpeningBalance, Season
from euchre_site.clubs.nights import rounds, scores
from tests.clubs.making import make_club, make_night
from tests.euchre_site.addresses import routes


class Furnished:
    """A private club of five. All but `member` have played a round with real cards."""

    def __init__(self):
        words = {"notice": "Bring rhubarb pie", "call_url": "https://zoom.us/j/8675309"}
        self.club, members = make_club(5, **words)
        self.organizer, self.other, *_, self.member = members
        self.night = make_night(self.club, members[:4], name="Harvest night")
        rounds.start(self.organizer, self.night, 1)
        scores.enter(self.organizer, self.night, 1, 1, (7, 5), None)
        self.line = ChatLine.objects.create(
            club=self.club, member=self.other, text="Who has chairs"
        )
        season = Season.objects.create(
            club=self.club, name="Long winter", first_day=date(2020, 1, 1)
        )
        OpeningBalance.objects.create(member=self.organizer, partner=self.other, won=12, lost=9)
        self.secrets = [self.club.name, self.club.link_key, *words.values(), self.night.name]
        self.secrets += [self.line.text, season.name, *(each.player.name for each in members)]
        self.values = {
            "club": self.club.pk,
            "night": self.night.pk,
            "season": season.pk,
            "line": self.line.pk,
            "player": self.other.player_id,
            **dict.fromkeys(("number", "round", "table"), 1),
        }
        club, night = "clubs/<number:club>/", "nights/<number:night>/"
        result = {"score": [6, 4], "loners": [0, 0, 0, 0]}
        # What a route accepts from an organizer, where it has no form to show that.
        self.bodies = {
            f"{club}members/<number:player>/": {"action": "report", "reason": "Rude"},
            f"{club}members/<number:player>/decide/": {"decision": "remove"},
            night: {"do": "finish"},
            f"{night}parts/": {"do": "pin", "pinned": self.other.pk, "table": 1},
            f"{night}scores/<number:number>/<number:table>/": {
                "action": "enter",
                "seen": 1,
                **result,
            },
            "api/v1/clubs/": {"name": "Sunday", "zone": "UTC", "listed": False},
            f"api/v1/{club}": {"name": "Sunday", "notice": "", "call_url": "", "zone": "UTC"},
            f"api/v1/{club}members/": {"names": ["Walt"]},
            f"api/v1/{club}members/<number:player>/": {"decision": "promote"},
            f"api/v1/{club}chat/": {"text": "Hello", "key": "0" * 32},
            f"api/v1/{club}nights/": {
                "mode": "cards",
                "rounds": 7,
                "rules": {"hands": 8},
                "movement": "mix",
                "starts_at": "2040-01-01T19:00:00Z",
            },
            f"api/v1/{night}rounds/": {"number": 2},
            f"api/v1/{night}rounds/<number:round>/tables/<number:table>/": result,
        }

    def takes_json(self, route):
        return route.startswith("api/") or "score" in self.bodies.get(route, {})

    def paths(self, **instead):
        """Each route that names a club or a night, and its path for this one."""
        values = self.values | instead
        for route in dict.fromkeys(routes()):
            if re.search(":(club|night)>", route):
                yield route, "/" + re.sub(r"<\w+:(\w+)>", lambda name: str(values[name[1]]), route)
