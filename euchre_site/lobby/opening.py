"""Finds or opens the table that someone asks for: one table, even if they ask twice."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.http import HttpRequest

import tables
from euchre_site.accounts import repeats
from euchre_site.accounts.models import Player
from euchre_site.lobby import game_wanted

# On a poor signal, the form stays on screen for this long after it was sent.
_REPEATS_WITHIN = timedelta(seconds=30)


def open_once(request: HttpRequest, player_id: int, wishes: Sequence[str], **options: Any) -> str:
    """The table's code. The options are those of `tables.host_table`."""
    # The token differs each time that a form is drawn, so a fresh form opens a fresh table.
    key = repr((player_id, request.POST.get("csrfmiddlewaretoken"), wishes, options))
    with repeats.note("open-table", key, _REPEATS_WITHIN) as note:
        waiting = tables.tables_of(player_id).filter(status=tables.Status.WAITING)
        if not ("code" in note and waiting.filter(code=note["code"]).exists()):
            tables.make_room(player_id)
            note["code"] = tables.host_table(player_id, wishes, **options).code
        return str(note["code"])


def quick_match(player: Player, drop_in: bool) -> str:
    """The table's code. If it leaves the player waiting, those who asked to hear are told."""
    own = tables.tables_of(player.pk)
    had = set(own.values_list("code", flat=True))
    code = tables.quick_match(player.pk, drop_in)
    table = None if code in had else own.filter(code=code).first()
    if table and any(seat.is_open for seat in table.seats.all()):
        game_wanted.announce(player, code)
    return code
