"""A player's own mistakes, as puzzles for them alone. They move no rating and no streak."""

from datetime import timedelta
from typing import Any

from django.db.models import Count, F, Min, Q, QuerySet
from django.utils import timezone

from bots.situation import Situation
from euchre_site.learn.leaks import solutions
from euchre_site.learn.models import Mistake

# Under a day, so that someone who plays each evening finds it waiting.
COMES_BACK_AFTER = timedelta(hours=20)
_CHECKED_AT_A_TIME = 100


def of(player_id: int | None) -> QuerySet[Mistake]:
    states = Mistake.Puzzle.OPEN, Mistake.Puzzle.SOLVED
    return Mistake.objects.filter(player=player_id or 0, puzzle__in=states)


def _due() -> Q:
    return Q(puzzle=Mistake.Puzzle.OPEN, due_at__lte=timezone.now())


def is_due(mistake: Mistake) -> bool:
    return mistake.due_at is not None and mistake.due_at <= timezone.now()


def next_for(player_id: int | None) -> Mistake | None:
    """One that has come back, or else the costliest of the latest match."""
    return of(player_id).filter(_due()).order_by("-tries", "-part__ended_at", "-cost").first()


def count_due(player_id: int | None) -> int:
    return Mistake.objects.filter(_due(), player=player_id or 0).count()


def counts(player_id: int | None) -> dict[str, Any]:
    resting = Q(due_at__gt=timezone.now())
    return of(player_id).aggregate(
        resting=Count("pk", filter=resting),
        back_at=Min("due_at", filter=resting),
        solved=Count("pk", filter=Q(puzzle=Mistake.Puzzle.SOLVED)),
    )


def attempt(mistake: Mistake, move: str) -> None:
    """Only the first answer counts, so a second tap, or Back and another try, changes nothing."""
    assert mistake.solution
    solved = move in mistake.solution["accepted"]
    Mistake.objects.filter(_due(), pk=mistake.pk).update(
        puzzle=Mistake.Puzzle.SOLVED if solved else Mistake.Puzzle.OPEN,
        due_at=None if solved else timezone.now() + COMES_BACK_AFTER,
        tries=F("tries") + 1,
        last_try=move,
    )


def unchecked(**where: object) -> list[int]:
    waiting = Mistake.objects.filter(puzzle=Mistake.Puzzle.UNCHECKED, **where)
    return list(waiting.order_by("-pk").values_list("pk", flat=True)[:_CHECKED_AT_A_TIME])


def check(mistake_id: int) -> None:
    """For a worker: makes the mistake a puzzle, if a longer search bears the review out."""
    waiting = Mistake.objects.filter(pk=mistake_id, puzzle=Mistake.Puzzle.UNCHECKED)
    if (mistake := waiting.first()) is None:
        return
    solution = solutions.find(Situation.parse(mistake.situation).view(), seed=mistake.seq)
    accepted = solution["accepted"] if solution else []
    if mistake.best in accepted and mistake.move not in accepted:
        waiting.update(puzzle=Mistake.Puzzle.OPEN, solution=solution, due_at=timezone.now())
    else:
        waiting.update(puzzle=Mistake.Puzzle.NONE)
