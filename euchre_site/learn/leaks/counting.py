"""Shares out a finished review among the people who made its moves, once."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

import tables
from bots.situation import Situation
from euchre import Match, Move, Rules
from euchre_site.accounts.models import Player
from euchre_site.history import selectors
from euchre_site.history.finished import FinishedMatch
from euchre_site.learn.leaks.kinds import kind_of
from euchre_site.learn.leaks.solutions import CLEAR_LEAD
from euchre_site.learn.models import Mistake, ReviewedPart
from euchre_site.review import judging, verdicts
from euchre_site.review.models import Review
from tables import By
from tables.infra.refusals import Refusal
from tables.models import Tenure


def count(match_id: UUID) -> None:
    """Safe to repeat. An upload is left out, since nothing says which seat was whose."""
    reviews = Review.objects.filter(match=match_id, decisions__isnull=False)
    if not _uncounted_players(match_id).exists() or not (review := reviews.first()):
        return
    try:
        finished = selectors.load(str(match_id))
    except Refusal:
        return  # Its record is damaged, and the operator has been told.
    assert finished.match and finished.match.ended_at
    in_person = [each for each in review.decisions or () if each["by"] == By.PERSON]
    mistakes = {each.seq: each for each in _mistakes(finished, in_person)}
    with transaction.atomic():
        # Locked, so that no row is written for someone who has just been merged or deleted.
        locked = _uncounted_players(match_id).select_for_update(no_key=True).order_by("pk")
        players = list(locked.values_list("pk", flat=True))
        made = _by_player(finished, in_person)
        for player_id in players:
            own = made[player_id]
            part, is_new = ReviewedPart.objects.get_or_create(
                match=finished.match,
                player_id=player_id,
                defaults={
                    "ended_at": finished.match.ended_at,
                    "hands": len({each["hand"] for each in own}),
                },
            )
            if is_new:
                rows = [mistakes[each["seq"]] for each in own if each["seq"] in mistakes]
                for row in rows:
                    row.part, row.player_id = part, player_id
                Mistake.objects.bulk_create(rows)


def _uncounted_players(match_id: UUID) -> QuerySet[Player]:
    seated = Tenure.objects.filter(match=match_id).values("player")
    counted = ReviewedPart.objects.filter(match=match_id, player=OuterRef("pk"))
    return Player.objects.filter(~Exists(counted), pk__in=seated, gone=False)


def _by_player(
    finished: FinishedMatch, decisions: list[dict[str, Any]]
) -> dict[int | None, list[dict[str, Any]]]:
    """A move is that of whoever was dealt its seat's cards in its hand."""
    assert finished.match
    tenures, made = tables.tenures_of(finished.match), defaultdict(list)
    for each in decisions:
        made[tables.holders(tenures, each["hand"] - 1)[each["seat"]].player_id].append(each)
    return made


def _mistakes(finished: FinishedMatch, decisions: list[dict[str, Any]]) -> Iterator[Mistake]:
    costly = {each["seq"]: verdicts.shown(each) for each in decisions if each["cost"]}
    duplicate = judging.is_duplicate(finished)
    record = finished.part(0, finished.hand_count).record
    for seq, (match, move, _) in enumerate(judging.positions(record)):
        if decision := costly.get(seq):
            best, cost = decision["best"], decision["cost"]
            yield Mistake(
                seq=seq,
                hand=decision["hand"],
                kind=kind_of(match.view(match.turn), move, Move.parse(best)) or "",
                cost=cost,
                situation=_as_judged(match, duplicate=duplicate).to_query(),
                move=str(move),
                best=best,
                puzzle=Mistake.Puzzle.UNCHECKED if cost >= CLEAR_LEAD else Mistake.Puzzle.NONE,
            )


def _as_judged(match: Match, *, duplicate: bool) -> Situation:
    """A review takes each of the daily deals by itself, from no score."""
    situation = Situation.of(match)
    return replace(situation, score=(0, 0), rules=Rules()) if duplicate else situation
