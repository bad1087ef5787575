"""A player's own mistakes, as puzzles. Anyone else is told that there is no such page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from bots.situation import Situation
from bots.words import in_words
from euchre import Move, View
from euchre_site.history import ledger
from euchre_site.learn.leaks import examples, own_puzzles, summary
from euchre_site.learn.models import Mistake
from euchre_site.learn.puzzles import scenes


@require_safe
@never_cache
def leaks(request: HttpRequest) -> HttpResponse:
    """One address for everybody's own."""
    if request.user.pk is None:
        return redirect("own-puzzles")
    return redirect(reverse("profile", args=[request.user.pk]) + "#leaks")


@require_safe
@never_cache
def next_puzzle(request: HttpRequest) -> HttpResponse:
    player_id, waiting = request.user.pk, 0
    if player_id is not None:
        ledger.catch_up()
        waiting = summary.catch_up(player_id, request.META["REMOTE_ADDR"])
    if mistake := own_puzzles.next_for(player_id):
        return redirect("own-puzzle", mistake.pk)
    checking = bool(waiting or own_puzzles.unchecked(player=player_id or 0))
    context = {"puzzles": own_puzzles.counts(player_id), "checking": checking}
    return render(request, "learn/leaks/none_due.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def puzzle(request: HttpRequest, id: int) -> HttpResponse:
    mistake = get_object_or_404(own_puzzles.of(request.user.pk).select_related("part"), pk=id)
    situation = Situation.parse(mistake.situation)
    view = situation.view()
    if request.method == "POST":
        own_puzzles.attempt(mistake, scenes.chosen(view, request.POST.get("move", "")))
        return redirect("own-puzzle", id)
    context: dict[str, Any] = {
        "scene": scenes.scene(view),
        "played_at": mistake.part.ended_at,
        "due": own_puzzles.count_due(request.user.pk),
    }
    if not own_puzzles.is_due(mistake):
        solution = mistake.solution
        assert solution
        context |= {
            "answer": scenes.answer(
                situation,
                mistake.last_try,
                best=solution["accepted"],
                reason=solution["reason"],
                points=solution["points"],
            ),
            "note": _note(mistake, view),
            "review_url": examples.review_url(mistake),
        }
    return render(request, "learn/leaks/puzzle.html", context)


def _note(mistake: Mistake, view: View) -> str:
    then = f"In the match, you chose to {in_words(view, Move.parse(mistake.move))}."
    fate = "This one comes back in about a day." if mistake.due_at else "This one won’t come back."
    return f"{then} {fate}"
