"""What happens to one player, at every table of theirs."""

from collections.abc import Callable, Iterable
from typing import TypeVarTuple

from django.db.models import Q

from tables.domain import access, players, presence, seating
from tables.domain.commands import Inputs
from tables.domain.enums import Status
from tables.domain.state import Profile, TableState
from tables.infra.refusals import Refusal
from tables.models import Connection, Seat, Table
from tables.services import gate
from tables.services.hosting import close_table
from tables.store import load
from tables.store.commit import commit, commit_all, request

Args = TypeVarTuple("Args")


def sit_down(code: str, player_id: int, position: int) -> None:
    """For a player on their way to the table's page. It is refused as the socket's `sit` is."""
    commit(code, seating.sit_down, player_id, position)


def invite(code: str, sender_id: int, player_id: int) -> None:
    """If the sender is the host, the player may take a bot's seat even at a locked table."""
    gate.check(code, player_id)
    commit(code, access.invite, sender_id, player_id)


def uninvite(code: str, player_id: int) -> None:
    _at_each([code], access.uninvite, player_id)


def leave(code: str, player_id: int) -> None:
    """For a player who has a seat there."""
    try:
        commit(code, seating.leave, player_id)
    except load.Unreadable:
        close_table(code)  # Nobody can play on, and this is the only way to be rid of it.


def leave_everywhere(player_id: int) -> None:
    _at_each(_known_at(player_id), players.forget, player_id)


def check_again(player_id: int) -> None:
    """The player gives up any seat, and any socket, that a table's origin no longer allows."""
    _at_each(_known_at(player_id), players.forget_if_refused, player_id)
    sockets = Connection.objects.filter(player=player_id)
    codes = set(sockets.values_list("table__code", flat=True))
    shut = [code for code in codes if not gate.may_see(code, player_id)]
    sockets.filter(table__code__in=shut).update(revoked=True)


def pass_on(player_id: int, heir_id: int, heir: Profile) -> None:
    """One player turns out to be another, who takes their place at every table."""
    _at_each(_known_at(player_id), players.pass_on, player_id, heir_id, heir)


def show_profile(player_id: int, profile: Profile) -> None:
    visiting = Connection.objects.filter(player=player_id).values_list("table__code", flat=True)
    _at_each([*_known_at(player_id), *visiting], players.show_profile, player_id, profile)


def revoke_sockets(player_id: int, credential: str | None = None) -> None:
    """End a player's sockets, or those of one session or token, within a second or two."""
    sockets = Connection.objects.filter(player=player_id)
    (sockets if credential is None else sockets.filter(credential=credential)).update(revoked=True)


def renew_sockets(player_id: int, credential: str, new_credential: str) -> None:
    sockets = Connection.objects.filter(player=player_id, credential=credential)
    codes = sockets.values_list("table__code", flat=True)
    _at_each(codes, presence.renew, credential, new_credential)


def _known_at(player_id: int) -> list[str]:
    """The tables that have a seat for this player, or have removed or invited them."""
    theirs = Q(player=player_id) | Q(claimant=player_id) | Q(kept_for=player_id)
    held = Seat.objects.filter(theirs).exclude(table__status=Status.CLOSED)
    # SQLite can't look inside a JSON list, and few tables have anyone on these.
    listing = Table.objects.exclude(status=Status.CLOSED).exclude(removed=[], invited=[])
    lists = listing.values_list("code", "removed", "invited")
    return [
        *held.values_list("table__code", flat=True),
        *(code for code, removed, invited in lists if player_id in removed + invited),
    ]


def _at_each(
    codes: Iterable[str], command: Callable[[TableState, Inputs, *Args], TableState], *args: *Args
) -> None:
    """A refusal means that the player has gone from that table meanwhile, which is no fault."""
    commit_all(requests := [request(code, command, *args) for code in set(codes)])
    for each in requests:
        if not isinstance(each.outcome, Refusal):
            each.result()
