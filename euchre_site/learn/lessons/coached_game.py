"""The game that follows the lessons: a real table, whose page explains each trick and score."""

from django.urls import reverse

import tables
from euchre import Rules
from euchre_site.accounts.locks import players_locked
from tables import Ending, Level
from tables.models import Tenure

KIND = "coached"
"""The origin of its tables, by which frontend/static/js/table/game/coaching.js knows one."""
RULES = Rules(target=5)
_POLICY = tables.Policy(watchable=False, rematch=False, fixed_seats=True, counts=False)


def under_way(player_id: int | None) -> str | None:
    """The code of the player's unfinished coached game."""
    table = tables.tables_of(player_id or 0).filter(origin__kind=KIND).first()
    return table.code if table else None


def has_played(player_id: int | None) -> bool:
    own = Tenure.objects.filter(player=player_id or 0)
    return own.filter(match__origin__kind=KIND, match__ending=Ending.FINISHED).exists()


def play(player_id: int) -> str:
    """The code of the game that is under way, or else of a new one."""
    # A second tap waits here, and then finds the first one's table.
    with players_locked(player_id):
        if code := under_way(player_id):
            return code
        tables.make_room(player_id)
        spec = tables.TableSpec(
            occupants=[player_id, Level.EASY, Level.MEDIUM, Level.EASY],
            opener_id=player_id,
            rules=RULES,
            policy=_POLICY,
            origin=tables.Origin(KIND, "", "Coached game", reverse("learn")),
            starts_itself=True,
        )
        return tables.open_table(spec).code
