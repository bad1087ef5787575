"""A guest logs in to an account or takes a roster place, and brings their clubs along."""

from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, Model, Q

from euchre_site.accounts.models import Player
from euchre_site.clubs import access, leaving
from euchre_site.clubs.models import (
    Attendance,
    Member,
    OpeningBalance,
    Place,
    TallyLine,
)


def merge(guest: Player, account: Player) -> None:
    for member in Member.objects.filter(player=guest).order_by("club"):
        with transaction.atomic():
            access.lock(member.club_id)
            member.refresh_from_db()
            if kept := Member.objects.filter(club=member.club_id, player=account).first():
                _fold(member, kept)
            else:
                Member.objects.filter(pk=member.pk).update(player=account, from_roster=False)


def _fold(old: Member, kept: Member) -> None:
    """Both are in the club. What can't be one person's stays on the old row, under no name."""
    _fold_check_ins(old, kept)
    _keep_the_played_place(old, kept)
    _fold_opening_balances(old, kept)
    for relation in Member._meta.get_fields(include_hidden=True):
        if relation.auto_created and relation.related_model:
            _move(relation.related_model, relation.remote_field.name, old, kept)  # type: ignore[arg-type, union-attr]
    _fold_standing(old, kept)


def _fold_standing(old: Member, kept: Member) -> None:
    organizer, seat = old.organizer or kept.organizer, old.usual_seat
    statuses = old.status, kept.status
    Member.objects.filter(pk=old.pk).update(
        status=Member.Status.LEFT, organizer=False, usual_seat=None
    )
    # Logging in is no way around a removal, but for someone whom the club has let in since.
    if Member.Status.REMOVED in statuses and Member.Status.MEMBER not in statuses:
        leaving.let_go(kept, Member.Status.REMOVED)
        return
    kept.status, kept.organizer = max(statuses, key=Member.rank), organizer
    kept.usual_seat = seat if kept.usual_seat is None else kept.usual_seat
    kept.joined_at = min(old.joined_at, kept.joined_at)
    kept.save()


def _fold_check_ins(old: Member, kept: Member) -> None:
    Attendance.objects.filter(member__in=[old, kept], partner__in=[old, kept]).update(partner=None)
    for theirs in Attendance.objects.filter(member=old):
        if ours := Attendance.objects.filter(member=kept, night=theirs.night_id).first():
            ours.checked_in |= theirs.checked_in
            ours.pinned_table = ours.pinned_table or theirs.pinned_table
            if ours.partner_id is None:
                ours.partner_id = theirs.partner_id
            else:
                Attendance.objects.filter(night=ours.night_id, partner=old).update(partner=None)
            theirs.delete()
            ours.save()


def _keep_the_played_place(old: Member, kept: Member) -> None:
    """Where both had a place in one round, the guest's is the real one if the other is unused."""
    for theirs in Place.objects.filter(member=old, table__isnull=False):
        ours = Place.objects.filter(member=kept, round=theirs.round_id, points=None).first()
        if ours and (theirs.points is not None or ours.table_id is None):
            Place.objects.filter(pk=theirs.pk).delete()
            Place.objects.filter(pk=ours.pk).update(member=old)
            theirs.member = kept
            theirs.save(force_insert=True)


def _fold_opening_balances(old: Member, kept: Member) -> None:
    for theirs in OpeningBalance.objects.filter(Q(member=old) | Q(partner=old)):
        other = theirs.partner_id if theirs.member_id == old.pk else theirs.member_id
        if other == kept.pk:
            continue
        first, second = sorted([kept.pk, other])
        ours = OpeningBalance.objects.filter(member__in=[first, second])
        ours = ours.filter(partner__in=[first, second])
        if ours.update(won=F("won") + theirs.won, lost=F("lost") + theirs.lost):
            theirs.delete()
        else:
            OpeningBalance.objects.filter(pk=theirs.pk).update(member=first, partner=second)


def _move(model: type[Model], field: str, old: Member, kept: Member) -> None:
    rows: Any = model._base_manager.filter(**{field: old})
    if model in (TallyLine, OpeningBalance):
        rows = rows.exclude(member=kept).exclude(partner=kept)
    if model is TallyLine and field == "member":
        counted = TallyLine.objects.filter(member=kept, match__isnull=False)
        rows = rows.exclude(match__in=counted.values("match"))
    for pk in list(rows.values_list("pk", flat=True)):
        with suppress(IntegrityError), transaction.atomic():
            model._base_manager.filter(pk=pk).update(**{field: kept})
