"""Scores that people enter: a player's waits for an opponent, and an organizer's stands at once.

Each function may be given `seen`, the table's `revision` as its sender last saw it. An entry that
was held up on the way then can't replace one that was made since.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import tables
from euchre import Rules
from euchre.seats import team_of
from euchre_site.clubs import access
from euchre_site.clubs.models import Correction, Member, Night, Place, RoundTable
from euchre_site.clubs.nights import changes, locking, possible_scores, settling
from tables.infra.refusals import Refusal

Loners = Sequence[int] | None


def enter(
    member: Member | None,
    night: Night,
    round_number: int,
    table_number: int,
    score: Sequence[int],
    loners: Loners = None,
    *,
    seen: int | None = None,
) -> RoundTable:
    """`score` has team 0 first. An opponent who enters the score that waits confirms it."""
    with _table(member, night, round_number, table_number) as (night, table, side):
        if cause := possible_scores.why_not(Rules.parse(night.rules), score, loners):
            raise Refusal("bad_message", cause)
        score, loners = list(score), None if loners is None else list(loners)
        outdated = seen is not None and seen != table.revision
        if access.is_organizer(member):
            if (table.score, table.loners) == (score, loners):
                return table
            if outdated and table.score is not None:
                raise Refusal("stale", f"This table was saved as {_words(table.score)} meanwhile.")
            _stand(night, table, score, loners, by=member)
        elif table.score is not None:
            _check_stands(table, score, loners)
        elif _waits(table, score, loners) and side != proposing_side(table):
            _stand(night, table, score, table.proposed_loners, by=member)
        elif _waits(table, score, loners) and not table.disputed:
            return table
        elif outdated:
            raise _changed(table)
        else:
            table.proposed_score, table.proposed_loners = score, loners
            table.proposed_by, table.disputed = member, False
            _save(night, table)
        return table


def confirm(
    member: Member | None,
    night: Night,
    round_number: int,
    table_number: int,
    score: Sequence[int],
    loners: Loners = None,
) -> RoundTable:
    """Agree to the entry that waits, if it is still the one given here."""
    with _table(member, night, round_number, table_number) as (night, table, side):
        if table.score is not None:
            _check_stands(table, score, loners)
        else:
            _check_may_answer(member, table, side, score, loners)
            _stand(night, table, list(score), table.proposed_loners, by=member)
        return table


def dispute(
    member: Member | None,
    night: Night,
    round_number: int,
    table_number: int,
    score: Sequence[int],
    loners: Loners = None,
    *,
    seen: int | None = None,
) -> RoundTable:
    """Say that the entry that waits is wrong. The table or an organizer then enters it again."""
    with _table(member, night, round_number, table_number) as (night, table, side):
        if table.score is not None:
            raise _already_stands(table)
        _check_may_answer(member, table, side, score, loners)
        if not table.disputed:
            if seen is not None and seen != table.revision:
                raise _changed(table)
            table.disputed = True
            _save(night, table)
        return table


def proposing_side(table: RoundTable) -> int | None:
    for place in table.places.all():
        if place.member_id == table.proposed_by_id:
            return _side(place)
    return None


@contextmanager
def _table(
    member: Member | None, night: Night, round_number: int, table_number: int
) -> Iterator[tuple[Night, RoundTable, int | None]]:
    """The locked night, the table, and the side on which this member sits there."""
    if member is None or member.club_id != night.club_id:
        raise Refusal("forbidden", "Only a table's players or an organizer can enter its score.")
    with locking.locked(night) as night:
        found = RoundTable.objects.filter(round__night=night).prefetch_related("places")
        table = found.filter(round__number=round_number, number=table_number).first()
        if table is None:
            raise Refusal("not_found", f"Round {round_number} has no table {table_number}.")
        side = next((_side(at) for at in table.places.all() if at.member_id == member.pk), None)
        if not access.is_organizer(member):
            if night.mode == Night.Mode.ONLINE:
                raise Refusal("forbidden", "Online, only an organizer can change a score.")
            if side is None:
                message = "Only this table's players or an organizer can enter its score."
                raise Refusal("forbidden", message)
            if night.status == Night.Status.FINISHED and table.score is None:
                raise Refusal("stale", "The night is over. Give this score to an organizer.")
        if night.status == Night.Status.CANCELED:
            raise Refusal("stale", "This night was canceled.")
        yield night, table, side


def _side(place: Place) -> int:
    assert place.seat is not None
    return team_of(place.seat)


def _agrees(
    score: Sequence[int], loners: Loners, with_score: list[int] | None, with_loners: Loners
) -> bool:
    """Someone who leaves the loners out has no quarrel with them."""
    same_loners = loners is None or list(loners) == (with_loners or [0, 0, 0, 0])
    return list(score) == with_score and same_loners


def _waits(table: RoundTable, score: Sequence[int], loners: Loners) -> bool:
    return _agrees(score, loners, table.proposed_score, table.proposed_loners)


def _check_stands(table: RoundTable, score: Sequence[int], loners: Loners) -> None:
    if not _agrees(score, loners, table.score, table.loners):
        raise _already_stands(table)


def _check_may_answer(
    member: Member | None, table: RoundTable, side: int | None, score: Sequence[int], loners: Loners
) -> None:
    if not _waits(table, score, loners):
        raise _changed(table)
    if side == proposing_side(table) and not access.is_organizer(member):
        raise Refusal("forbidden", "Your side entered this score, so an opponent must check it.")


def _already_stands(table: RoundTable) -> Refusal:
    assert table.score is not None
    message = f"This table's score is already {_words(table.score)}. An organizer can correct it."
    return Refusal("stale", message)


def _changed(table: RoundTable) -> Refusal:
    if table.proposed_score is None:
        return Refusal("stale", "Nobody has entered this table's score yet.")
    state = "is disputed" if table.disputed else "waits"
    shown = _words(table.proposed_score)
    return Refusal("stale", f"This table's entry changed meanwhile: {shown} {state}. Check it.")


def _words(score: Sequence[int]) -> str:
    return f"{score[0]} to {score[1]}"


def _stand(
    night: Night, table: RoundTable, score: list[int], loners: Loners, *, by: Member | None
) -> None:
    if table.score is not None:
        Correction.objects.create(
            table=table,
            by=by,
            old_score=table.score,
            new_score=score,
            old_loners=table.loners,
            new_loners=loners,
        )
    elif table.code:
        # Its players would otherwise play on for a result that no longer counts.
        tables.end_now(table.code)
    places = list(table.places.all())
    for place in places:
        _credit(place, table.score, score, loners)
    Place.objects.bulk_update(places, ["points", "won", "loners"])
    table.score, table.loners = score, loners
    table.proposed_score = table.proposed_loners = table.proposed_by = None
    table.disputed = False
    _save(night, table)
    settling.settle(night)


def _credit(place: Place, old: list[int] | None, score: list[int], loners: Loners) -> None:
    """Online, a no-show still has nothing, and a latecomer or leaver lacks what they missed."""
    assert place.seat is not None
    side, missed = _side(place), 0
    if old is not None:
        if place.points is None:
            return
        missed = old[side] - place.points
    place.points = max(score[side] - missed, 0)
    place.won = score[side] > score[1 - side]
    place.loners = loners[place.seat] if loners else 0


def _save(night: Night, table: RoundTable) -> None:
    table.revision += 1
    table.save()
    changes.announce(night)
