"""A player's costliest kinds of mistake. It reads their latest matches only, so it stays quick."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Count, Exists, OuterRef, Sum

from euchre_site.history.models import Appearance
from euchre_site.learn.leaks import examples, own_puzzles, tasks
from euchre_site.learn.leaks.kinds import Kind
from euchre_site.learn.models import Mistake, ReviewedPart
from euchre_site.review import services as reviews
from tables.infra.tasks import enqueue

LATEST_MATCHES = 50
HANDS_NEEDED = 40
# Once or twice is a slip, and not yet a habit.
TIMES_NEEDED = 3
_LEAKS_NAMED = 3
_EXAMPLES = 2
# Costs are given for this many hands, which is about one game.
_HANDS_A_GAME = 10


def of(player_id: int) -> dict[str, Any]:
    latest = ReviewedPart.objects.filter(player=player_id).order_by("-ended_at")
    parts = dict(latest.values_list("pk", "hands")[:LATEST_MATCHES])
    hands = sum(parts.values())
    return {
        "hands": hands,
        "hands_needed": HANDS_NEEDED,
        "hands_to_go": max(HANDS_NEEDED - hands, 0),
        "times_needed": TIMES_NEEDED,
        "named": list(_leaks(list(parts), hands)) if hands >= HANDS_NEEDED else [],
        "puzzles_due": own_puzzles.count_due(player_id),
    }


def catch_up(player_id: int, address: str | None = None) -> int:
    """Starts whatever is missing, and says how many of the latest matches are still to be counted.

    This is how older reviews and lost tasks are made good. With an address, it asks for reviews.
    """
    counted = ReviewedPart.objects.filter(match=OuterRef("match"), player=player_id)
    played = Appearance.objects.filter(player=player_id, finished=True, hands__gt=0)
    latest = played.annotate(counted=Exists(counted)).order_by("-ended_at")
    rows = latest.values_list("match", "match__review__costs", "counted")[:LATEST_MATCHES]
    waiting = {match_id: bool(costs) for match_id, costs, done in rows if not done}
    if reviewed := [str(match_id) for match_id, ready in waiting.items() if ready]:
        enqueue(tasks.count_mistakes, reviewed)
    if address is not None:
        reviews.ask_for_a_few([each for each, ready in waiting.items() if not ready], address)
    if unchecked := own_puzzles.unchecked(player=player_id):
        enqueue(tasks.check_puzzles, unchecked)
    return len(waiting)


def _leaks(parts: list[int], hands: int) -> Iterator[dict[str, Any]]:
    mistakes = Mistake.objects.filter(part__in=parts).exclude(kind="")
    totals = mistakes.values("kind").annotate(times=Count("pk"), points=Sum("cost"))
    for total in totals.filter(times__gte=TIMES_NEEDED).order_by("-points", "kind")[:_LEAKS_NAMED]:
        worst = mistakes.filter(kind=total["kind"]).select_related("part").order_by("-cost", "pk")
        yield {
            "kind": Kind(total["kind"]),
            "times": total["times"],
            "points": total["points"],
            "a_game": total["points"] / hands * _HANDS_A_GAME,
            "examples": [examples.shown(each) for each in worst[:_EXAMPLES]],
        }
