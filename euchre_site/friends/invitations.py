"""Invitations to a table. One is stored until it is used or its table goes."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerHour

import tables
from euchre_site.accounts import names
from euchre_site.accounts.locks import players_locked
from euchre_site.accounts.models import Player
from euchre_site.friends import pairs, seats, selectors
from euchre_site.friends.models import Invitation
from euchre_site.notifications import news, push
from tables import ME, OPEN, Status
from tables.infra import limits
from tables.infra.refusals import Refusal, no_such_table
from tables.models import Connection, Table, Tenure

INVITATIONS = RateLimitItemPerHour(60)
INVITATIONS_TO_A_FRIEND = RateLimitItemPerHour(6)
INVITATIONS_TO_ANOTHER = RateLimitItemPerDay(3)
MINUTES_AFTER_DECLINE = 30
_FORGOTTEN_AFTER = timedelta(minutes=10)

_other_reasons: list[Callable[[int, int], bool]] = []


def also_allow(allows: Callable[[int, int], bool]) -> None:
    """Let `allows(sender_id, player_id)` say that someone who is no friend may be invited."""
    _other_reasons.append(allows)


def invite(sender_id: int, player_id: int, code: str) -> Invitation:
    with players_locked(sender_id, player_id):
        player = _invitable(sender_id, player_id)
        found = tables.read_code(code)
        table = _open_tables().filter(code=found).first() if found else None
        if table is None:
            raise no_such_table()
        if sender_id != table.host_id and sender_id not in seats.people_at(table):
            raise Refusal("forbidden", "Only someone with a seat at a table can invite to it.")
        return send(sender_id, player, table)


def invite_to_own_table(sender_id: int, player_id: int) -> str:
    """To the sender's latest table with room for this player, or else a new one. Gives its code."""
    with players_locked(sender_id, player_id):
        player = _invitable(sender_id, player_id)
        own = _open_tables().filter(seats__player=sender_id).order_by("-changed_at")
        for table in own:
            if _is_forgotten(table) or seats.is_barred(table, player_id):
                continue
            if player_id in seats.people_at(table):
                return table.code
            if seats.outlook(table, player).can_sit:
                return send(sender_id, player, table).table.code
        tables.make_room(sender_id)
        code = tables.host_table(sender_id, [ME, OPEN, OPEN, OPEN], hints=False, locked=False).code
        return send(sender_id, player, Table.objects.get(code=code)).table.code


def _is_forgotten(table: Table) -> bool:
    """A match that was left some time ago is not where anyone means to meet."""
    return table.status != Status.WAITING and table.changed_at < timezone.now() - _FORGOTTEN_AFTER


def _open_tables() -> QuerySet[Table]:
    return Table.objects.exclude(status=Status.CLOSED).prefetch_related("seats")


def _invitable(sender_id: int, player_id: int) -> Player:
    player = Player.objects.filter(pk=player_id, is_active=True).first()
    if player and player_id != sender_id and player_id not in pairs.kept_from(sender_id):
        if _are_friends(sender_id, player_id):
            return player
        if any(allows(sender_id, player_id) for allows in _other_reasons):
            return player
    raise Refusal("forbidden", "You can invite only your friends. Send anyone else the link.")


def _are_friends(one_id: int, other_id: int) -> bool:
    return selectors.standing_with(one_id, other_id) == "friend"


def send(sender_id: int, player: Player, table: Table, seat: int | None = None) -> Invitation:
    """For a caller who holds both players' locks, and has seen that the sender may invite."""
    if player.pk in seats.people_at(table):
        raise Refusal("stale", "This player is at the table already.")
    if seats.is_barred(table, player.pk):
        raise Refusal("forbidden", "This player can't be invited to this table.")
    here = Invitation.objects.filter(table=table, player=player)
    standing = _unused(here, player.pk).filter(sender__is_active=True).first()
    if not standing:
        _check_limits(sender_id, player.pk, table)
    tables.invite(table.code, sender_id, player.pk)
    table.refresh_from_db(fields=["invited"])
    if standing:
        return standing
    here.delete()
    invitation = Invitation.objects.create(
        table=table, player=player, sender_id=sender_id, seat=seat
    )
    news.send([player.pk], frame(invitation))
    push.send(
        [player.pk],
        "invitation",
        title=f"{names.shown(invitation.sender.name)} invites you to play euchre",
        body=seats.outlook(table, player).value,
        # Following a link seats nobody. Home has the button that gives them their old seat.
        url=reverse("table", args=[table.code]) if seat is None else reverse("home"),
    )
    return invitation


def _check_limits(sender_id: int, player_id: int, table: Table) -> None:
    lately = timezone.now() - timedelta(minutes=MINUTES_AFTER_DECLINE)
    declined = Invitation.objects.filter(player=player_id, declined_at__gt=lately)
    message = (
        f"This player said no thanks. Give it {MINUTES_AFTER_DECLINE} minutes, "
        "or send them the table's link."
    )
    if declined.filter(table=table).exists():
        raise Refusal("rate_limited", message)
    limits.check_count(declined.filter(sender=sender_id).count(), 1, message)
    limit: RateLimitItem
    if _are_friends(sender_id, player_id):
        limit, period = INVITATIONS_TO_A_FRIEND, "an hour"
    else:
        limit, period = INVITATIONS_TO_ANOTHER, "a day"
    message = f"You can invite this player {limit.amount} times {period}."
    limits.spend(limit, "invitation", sender_id, player_id, message=message)
    message = f"You can send {INVITATIONS.amount} invitations an hour."
    limits.spend(INVITATIONS, "invitations", sender_id, message=message)


def _came(player_id: int) -> Q:
    """Invitations whose player is at the table, or has played there since."""
    table = OuterRef("table")
    played = Tenure.objects.filter(player=player_id, match__table=table).filter(
        Q(left_at__gt=OuterRef("sent_at")) | Q(match__started_at__gt=OuterRef("sent_at"))
    )
    return (
        Q(Exists(seats.held_by(player_id).filter(table=table)))
        | Q(Exists(Connection.objects.filter(player=player_id, table=table)))
        | Q(Exists(played))
    )


def _unused(found: QuerySet[Invitation], player_id: int) -> QuerySet[Invitation]:
    return found.filter(declined_at=None).exclude(_came(player_id))


def waiting_for(player_id: int) -> list[Invitation]:
    """The latest first."""
    found = (
        _unused(Invitation.objects.filter(player=player_id, sender__is_active=True), player_id)
        .exclude(table__status=Status.CLOSED)
        .select_related("table", "sender", "player")
        .prefetch_related("table__seats")
        .order_by("-sent_at", "-pk")
    )
    return [each for each in found if not seats.is_barred(each.table, player_id)]


def describe(invitation: Invitation) -> dict[str, Any]:
    sender, outlook = invitation.sender, seats.outlook(invitation.table, invitation.player)
    return {
        "table": invitation.table.code,
        "sender": {"id": sender.pk, "name": sender.name, "face": sender.face},
        "seat": invitation.seat,
        "can_sit": outlook.can_sit,
        "note": outlook.value,
    }


def frame(invitation: Invitation) -> dict[str, Any]:
    return {"type": "invitation", **describe(invitation)}


def decline(player_id: int, code: str) -> None:
    found = _to(player_id, code).filter(declined_at=None)
    _shut_out(found)
    senders = list(found.values_list("sender", flat=True))
    if found.update(declined_at=timezone.now()):
        table = tables.read_code(code)
        news.send(senders, {"type": "invitation_declined", "table": table, "player": player_id})
        _announce_end(player_id, table)


def accept(player_id: int, code: str) -> None:
    """Use an invitation up."""
    _delete(_to(player_id, code))


def join(player_id: int, code: str) -> None:
    """Accept an invitation, and take the seat that it names."""
    invitation = _to(player_id, code).first()
    if invitation and invitation.seat is not None:
        seats.offer(invitation.table.code, player_id, invitation.seat)
    accept(player_id, code)


def use_up_where_arrived(player_id: int) -> None:
    _delete(Invitation.objects.filter(_came(player_id), player=player_id))


def withdraw_between(one_id: int, other_id: int) -> None:
    between = pairs.either_way("sender", "player", one_id, other_id)
    _withdraw(Invitation.objects.filter(between, declined_at=None))


def withdraw_from(sender_id: int) -> None:
    _withdraw(Invitation.objects.filter(sender=sender_id))


def _withdraw(found: QuerySet[Invitation]) -> None:
    _shut_out(found)
    _delete(found)


def _shut_out(found: QuerySet[Invitation]) -> None:
    """These no longer get their players past a lock. One that is accepted still does."""
    for code, player_id in found.values_list("table__code", "player"):
        tables.uninvite(code, player_id)


def _to(player_id: int, code: str) -> QuerySet[Invitation]:
    return Invitation.objects.filter(player=player_id, table__code=tables.read_code(code) or "")


def _delete(found: QuerySet[Invitation]) -> None:
    """Writes nothing if there are none."""
    for pk, player_id, code in found.values_list("pk", "player", "table__code"):
        Invitation.objects.filter(pk=pk).delete()
        _announce_end(player_id, code)


def _announce_end(player_id: int, code: str | None) -> None:
    news.send([player_id], {"type": "invitation_ended", "table": code})
