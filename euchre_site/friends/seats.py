"""What someone who is invited to a table would find there."""

from contextlib import suppress
from enum import Enum

from django.db.models import Q, QuerySet

import tables
from euchre_site.accounts.models import Player
from euchre_site.friends import pairs
from tables import Status
from tables.infra.refusals import Refusal
from tables.models import Seat, Table


class Outlook(Enum):
    """Each value is said both to the sender and to the one invited."""

    OPEN = "There is a seat free."
    NEXT_DEAL = "The match has begun. A bot gives up its seat at the next deal."
    RATED_MATCH = "A rated match is under way, so it is watching only until that ends."
    NEEDS_ACCOUNT = "The table is rated, so a guest must sign up to take a seat."
    LOCKED = "The table is locked, so it is watching only until the host unlocks it."
    FULL = "Every seat is taken, so it is watching only until one comes free."

    @property
    def can_sit(self) -> bool:
        return self in (Outlook.OPEN, Outlook.NEXT_DEAL)


def outlook(table: Table, player: Player) -> Outlook:
    in_play = table.status == Status.PLAYING
    free = [seat for seat in table.seats.all() if not (seat.player_id or seat.claimant_id)]
    if not free or table.get_policy().fixed_seats:
        return Outlook.FULL
    if table.rated and not player.has_account:
        return Outlook.NEEDS_ACCOUNT
    if table.rated and in_play:
        return Outlook.RATED_MATCH
    if not any(seat.is_open for seat in free) and player.pk not in table.invited:
        if table.is_public and (table.rated or table.status == Status.WAITING):
            return Outlook.FULL
        if table.locked and not table.is_public and all(s.kept_for_id != player.pk for s in free):
            return Outlook.LOCKED
    return Outlook.NEXT_DEAL if in_play else Outlook.OPEN


def people_at(table: Table) -> set[int]:
    """Those who have a seat, or wait for one."""
    ids = {each for seat in table.seats.all() for each in (seat.player_id, seat.claimant_id)}
    return {each for each in ids if each is not None}


def is_barred(table: Table, player_id: int) -> bool:
    """Whether the host's removal, or a block, would keep this player from any seat there."""
    return player_id in table.removed or bool(people_at(table) & pairs.kept_from(player_id))


def held_by(player_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(Q(player=player_id) | Q(claimant=player_id))


def offer(code: str, player_id: int, seat: int) -> None:
    """Sit the player there. If that seat can't be had, the table's page lets them choose."""
    with suppress(Refusal):
        tables.sit_down(code, player_id, seat)
