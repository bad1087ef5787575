"""What happens to one player, at every table of theirs."""

from collections.abc import Callable, Iterable
from typing import TypeVarTuple

from django.db.models import Q

from tables.domain import presence, seating
from tables.domain.commands import Inputs
from tables.domain.enums import Status
from tables.domain.state import Profile, TableState
from tables.infra.refusals import Refusal
from tables.models import Connection, Seat
from tables.services.hosting import close_table
from tables.store import load
from tables.store.commit import commit, commit_all, request

Args = TypeVarTuple("Args")


def leave(code: str, player_id: int) -> None:
    """For a player who has a seat there."""
    try:
        commit(code, seating.leave, player_id)
    except load.Unreadable:
        close_table(code)  # Nobody can play on, and this is the only way to be rid of it.


def leave_everywhere(player_id: int) -> None:
    _at_each(_seated_at(player_id), seating.leave, player_id)


def pass_on(player_id: int, heir_id: int, heir: Profile) -> None:
    """One player turns out to be another, who takes their place at every table."""
    _at_each(_seated_at(player_id), seating.pass_on, player_id, heir_id, heir)


def show_profile(player_id: int, profile: Profile) -> None:
    _at_each(_seated_at(player_id), seating.show_profile, player_id, profile)


def revoke_sockets(player_id: int, credential: str | None = None) -> None:
    """End a player's sockets, or those of one session or token, within a second or two."""
    sockets = Connection.objects.filter(player=player_id)
    (sockets if credential is None else sockets.filter(credential=credential)).update(revoked=True)


def renew_sockets(player_id: int, credential: str, new_credential: str) -> None:
    sockets = Connection.objects.filter(player=player_id, credential=credential)
    codes = sockets.values_list("table__code", flat=True)
    _at_each(codes, presence.renew, credential, new_credential)


def _seated_at(player_id: int) -> Iterable[str]:
    theirs = Q(player=player_id) | Q(claimant=player_id)
    held = Seat.objects.filter(theirs).exclude(table__status=Status.CLOSED)
    return held.values_list("table__code", flat=True)


def _at_each(
    codes: Iterable[str], command: Callable[[TableState, Inputs, *Args], TableState], *args: *Args
) -> None:
    """A refusal means that the player has gone from that table meanwhile, which is no fault."""
    commit_all(requests := [request(code, command, *args) for code in set(codes)])
    for each in requests:
        if not isinstance(each.outcome, Refusal):
            each.result()
