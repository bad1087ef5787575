"""Opens a table for the players of a past match, and invites them to it."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction

import tables
from euchre import Rules
from euchre.seats import SEATS
from euchre_site.accounts.locks import players_locked
from euchre_site.accounts.models import Player
from euchre_site.friends import invitations, pairs, seats
from euchre_site.friends.models import SameFourTable
from tables import ME, OPEN, Status
from tables.infra.refusals import Refusal
from tables.models import Match, Table, Tenure


def players_of(match: Match, player_id: int) -> list[Tenure]:
    """Who had each seat: this player, or else its last person, or else its bot.

    The list is empty if the player had no part in the match.
    """
    tenures = tables.tenures_of(match)
    last_seats = {each.player_id: each for each in tenures if each.player_id}
    if player_id not in last_seats:
        return []
    held = {each.position: each for each in tenures if not each.player_id}
    held |= {each.position: each for each in (*last_seats.values(), last_seats[player_id])}
    return [held.get(position) or Tenure(position=position) for position in SEATS]


def others_in(held: list[Tenure], player_id: int) -> dict[int, Player]:
    """The other people by seat, less any who are blocked, banned or deleted."""
    hidden = pairs.kept_from(player_id) | {player_id}
    return {
        each.position: each.player
        for each in held
        if each.player and each.player.is_active and each.player_id not in hidden
    }


def gather(player_id: int, match_id: UUID) -> str:
    """The table's code. Whoever asks while the table is open is sent to the same one."""
    with transaction.atomic():
        ended = Match.objects.select_for_update(no_key=True).exclude(ended_at=None)
        match = ended.filter(pk=match_id, recorded=True).first()
        held = players_of(match, player_id) if match else []
        if not (match and held):
            raise Refusal("not_found", "You have played no finished match with this id.")
        others = others_in(held, player_id)
        with players_locked(player_id, *(other.pk for other in others.values())):
            if table := _opened_already(match, player_id):
                own = next(each.position for each in held if each.player_id == player_id)
                invitations.accept(player_id, table.code)
                seats.offer(table.code, player_id, own)
                return table.code
            table = _open(match, held, player_id)
            kept_out: set[int] = set()
            for position, other in others.items():
                # Of two who may not sit together, the second would come to find no seat.
                if other.pk in kept_out:
                    continue
                kept_out |= pairs.kept_from(other.pk)
                # Someone who has been asked too often, or has just said no, is left in peace.
                with suppress(Refusal):
                    invitations.send(player_id, other, table, position)
            return table.code


def _opened_already(match: Match, player_id: int) -> Table | None:
    opened = SameFourTable.objects.filter(match=match).exclude(table__status=Status.CLOSED)
    for each in opened.select_related("table").order_by("-pk"):
        if not seats.is_barred(each.table, player_id):
            return each.table
    return None


def _open(match: Match, held: list[Tenure], player_id: int) -> Table:
    """The others' seats stay open until they come, so nobody absent can be dealt in."""
    wishes = [ME if each.player_id == player_id else each.level or OPEN for each in held]
    tables.make_room(player_id)
    opened = tables.host_table(
        player_id,
        wishes,
        rules=Rules.parse(match.rules),
        hints=match.get_policy().hints and not match.rated,
        locked=False,
        starts_itself=OPEN not in wishes,
    )
    table = Table.objects.get(code=opened.code)
    SameFourTable.objects.create(match=match, table=table)
    return table
