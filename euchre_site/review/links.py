"""Links into a review, and from there or anywhere else into the analyzer."""

from collections.abc import Mapping
from urllib.parse import urlencode
from uuid import UUID

from django.urls import reverse

from euchre_site.history import finished as parts
from euchre_site.history.finished import FinishedMatch


def to_decision(finished: FinishedMatch, seq: int) -> str:
    """The review of the seat that made this move, opened at it."""
    number = finished.hand_at(seq)
    seat = finished.data["hands"][number]["moves"][seq - finished.seqs[number]]["seat"]
    return to_review(finished.id, seat=seat, hand_index=number, seq=seq)


def to_review(match_id: UUID, *, seat: int, hand_index: int, seq: int) -> str:
    """The same, for a caller that has not loaded the match."""
    query = {"seat": seat}
    if page := hand_index // parts.HANDS_A_PART:
        query["page"] = page + 1
    return reverse("review", args=[match_id], query=query | {"move": seq}, fragment=f"move-{seq}")


def to_analyzer(position: Mapping[str, str]) -> str:
    """Its commas are left as they are, so that a person can read the link."""
    return f"{reverse('analyze')}?{urlencode(position, safe=',')}"
