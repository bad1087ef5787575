"""A player's places in clubs, and what they have said and scored there."""

from typing import Any

from django.db.models import F

from euchre_site.accounts.models import Player
from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.clubs import leaving, merging
from euchre_site.clubs.models import (
    Attendance,
    ChatLine,
    Member,
    OpeningBalance,
    Place,
    TallyLine,
)


def _export(player: Player) -> dict[str, Any]:
    own = {"member__player": player}
    club = F("member__club")
    balances = OpeningBalance.objects.filter(**own) | OpeningBalance.objects.filter(
        partner__player=player
    )
    sections: dict[str, Any] = {
        "clubs": Member.objects.filter(player=player).values(
            "club", "status", "organizer", "usual_seat", "joined_at", name=F("club__name")
        ),
        "club_chat": ChatLine.objects.filter(**own).values("club", "text", "sent_at"),
        "club_nights": Attendance.objects.filter(**own).values(
            "night", "checked_in", "pinned_table", club=club, starts_at=F("night__starts_at")
        ),
        "club_rounds": Place.objects.filter(**own).values(
            "seat", "points", "won", "loners", night=F("round__night"), number=F("round__number")
        ),
        "club_tally": TallyLine.objects.filter(**own).values("match", "won", "ended_at", club=club),
        "club_opening_balances": balances.values("won", "lost", club=club),
    }
    return {name: rows.order_by("pk").iterator() for name, rows in sections.items()}


def _erase(player: Player) -> None:
    leaving.leave_all(player.pk)
    ChatLine.objects.filter(member__player=player).delete()


register(
    PlayerKey(Member, "player", on_merge="custom", on_erase="keep", keeps_guest=True),
    export=_export,
    merge=merging.merge,
    erase=_erase,
)
