"""Asking for a review."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.utils import timezone
from limits import RateLimitItemPerHour

from euchre_site.history.finished import FinishedMatch
from euchre_site.review import tasks
from euchre_site.review.models import Review
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.infra.tasks import enqueue

_REVIEWS_AN_ADDRESS = RateLimitItemPerHour(300)
_REVIEWS_A_VISIT = 5
_UPLOADS_IN_REVIEW = 3


def ask_for(finished: FinishedMatch, address: str) -> Review:
    """The review as it stands. Asking again sends a lost task again."""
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
