"""Asking for a review, and playing on from one of its moments."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.urls import reverse
from django.utils import timezone
from limits import RateLimitItemPerHour

import tables
from euchre.seats import SEATS
from euchre_site.history.finished import FinishedMatch
from euchre_site.review import tasks
from euchre_site.review.models import Review
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.infra.tasks import enqueue

_SECOND_TRY = tables.Policy(
    watchable=False, rematch=False, fixed_seats=True, recorded=False, counts=False
)
_REVIEWS_AN_ADDRESS = RateLimitItemPerHour(300)
_REVIEWS_A_VISIT = 5
_UPLOADS_IN_REVIEW = 3
# As many as the `hands` rule allows. That rule counts the hands before, so they must be carried.
_HANDS_CARRIED = 24


def ask_for(finished: FinishedMatch, address: str) -> Review:
    """The review as it stands. Asking again sends a lost task again."""
    _check_cards_known(finished)
    return _ask(finished.id, address, uploaded=finished.match is None)


def ask_for_a_few(match_ids: Sequence[UUID], address: str) -> None:
    """Start the first few, for a page that can be shown without them. Each visit starts more."""
    with suppress(Refusal):
        for id in match_ids[:_REVIEWS_A_VISIT]:
            _ask(id, address)


def _ask(id: UUID, address: str, *, uploaded: bool = False) -> Review:
    review, now = Review.objects.filter(id=id).first(), timezone.now()
    if review is None:
        if uploaded:
            _check_uploader_has_room(id)
        message = f"Your network can start {_REVIEWS_AN_ADDRESS.amount} reviews an hour."
        limits.spend(_REVIEWS_AN_ADDRESS, "review", address, message=message)
        subject = {"upload_id" if uploaded else "match_id": id}
        review, due = Review.objects.get_or_create(id=id, defaults=subject)
    else:
        stalled = (
            max(review.queued_at, review.worked_at or review.queued_at) < now - tasks.STALLED_AFTER
        )
        due = review.decisions is None and stalled
        if due:
            Review.objects.filter(id=id).update(queued_at=now)
    if due:
        enqueue(tasks.work_out, str(id), review.judged)
    return review


def _check_uploader_has_room(upload_id: UUID) -> None:
    """Reviews take turns, so each one under way slows everybody else's."""
    under_way = Review.objects.filter(
        upload__player__uploads=upload_id,
        progress__lt=1,
        queued_at__gt=timezone.now() - tasks.STALLED_AFTER,
    )
    message = "Other uploads of this player's are being reviewed. Try again when one is done."
    limits.check_count(under_way.count(), _UPLOADS_IN_REVIEW, message)


def _check_cards_known(finished: FinishedMatch) -> None:
    if (number := finished.first_unknown_hand) is not None:
        fault = f"the file leaves some out of hand {number + 1}"
        raise Refusal("bad_message", f"A review needs every player's cards, and {fault}.")


def try_again(player_id: int, finished: FinishedMatch, seq: int) -> tables.TableState:
    """A table at the moment before this move, with the player in the seat that made it."""
    _check_cards_known(finished)
    if seq >= finished.seqs[-1]:
        raise Refusal("not_found", "This match has no such move.")
    number = finished.hand_at(seq)
    # Far into a match, the table begins with just the score and this hand.
    record, _, first_seq = finished.part(0 if number < _HANDS_CARRIED else number, number + 1)
    mover = record.match.scored[-1].moves[seq - finished.seqs[number]][0]
    head_start = tables.HeadStart.of(record.match.scored, record.by, record.start, seq - first_seq)
    tables.make_room(player_id)
    spec = tables.TableSpec(
        occupants=[player_id if seat == mover else tables.Level.HARD for seat in SEATS],
        opener_id=player_id,
        rules=finished.rules,
        policy=_SECOND_TRY,
        origin=tables.Origin(
            "practice", str(finished.id), "Second try", reverse("review", args=[finished.id])
        ),
        head_start=head_start,
    )
    return tables.open_table(spec)
