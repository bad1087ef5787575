from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from rest_framework import serializers

from bots.puzzles import Puzzle
from bots.themes import Theme
from euchre_site.accounts.services import player_for
from euchre_site.learn.models import DailyPuzzle, PuzzleAttempt
from euchre_site.learn.puzzles import attempts, progress, scenes, serving
from euchre_site.web.parsing import query
from euchre_site.web.templatetags.numbers import signed
from tables.infra.refusals import Refusal

_ALL = "all"


class PuzzleQuerySerializer(serializers.Serializer[Any]):
    theme = serializers.ChoiceField(
        [_ALL, *map(str, Theme)],
        required=False,
        error_messages={"invalid_choice": f"The themes are {', '.join([_ALL, *Theme])}."},
    )
    # These two pose a puzzle again, and show how that went. They do nothing before a first attempt.
    practice = serializers.BooleanField(required=False)
    move = serializers.CharField(required=False, max_length=20)


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    me, asked = request.user.pk or 0, query(PuzzleQuerySerializer, request)
    if name := asked.get("theme"):
        theme = None if name == _ALL else Theme(name)
        if puzzle := serving.unseen(me, theme):
            return redirect(_address(puzzle, theme=name))
        return redirect(_address(serving.for_practice(me, theme), theme=name, practice="1"))
    day = timezone.now().date()
    context = {
        "standing": progress.standing(me),
        "themes": progress.by_theme(me),
        "daily_attempt": _attempt(me, serving.of_the_day(day)),
        "next_day": datetime.combine(day + timedelta(days=1), time(), UTC),
    }
    return render(request, "learn/puzzles/index.html", context)


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    """Leads to the puzzle's own address, so an answer sent after midnight is for the right one."""
    return redirect(_address(serving.of_the_day(timezone.now().date())))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def puzzle_page(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    asked = query(PuzzleQuerySerializer, request)
    if not (puzzle := serving.find(puzzle_id)):
        raise Refusal("not_found", "There is no such puzzle. It may have been retired.")
    if request.method == "POST":
        return _answer(request, puzzle, asked)
    me, theme, situation = request.user.pk or 0, asked.get("theme", _ALL), puzzle.situation
    view, attempt = situation.view(), _attempt(me, puzzle)
    is_practice = bool(attempt and (asked.get("practice") or "move" in asked))
    context = {
        "title": _title(puzzle, theme),
        "standing": progress.standing(me),
        "scene": scenes.scene(view),
        "is_practice": is_practice,
    }
    if attempt and not asked.get("practice"):
        move = scenes.chosen(view, asked.get("move", attempt.move))
        counted = "Only your first try counts"
        if not is_practice:
            counted = f"Your rating: {round(attempt.mu)} ({signed(attempt.change)})"
        context |= {
            "answer": scenes.answer(
                situation, move, best=puzzle.answers, reason=puzzle.reason, points=puzzle.points
            ),
            "note": f"{counted}. This puzzle: {puzzle.theme.label.lower()}, "
            f"rated {serving.rating_of(puzzle)}.",
            "next_url": reverse("puzzles", query={"theme": theme}),
        }
    return render(request, "learn/puzzles/puzzle.html", context)


def _answer(request: HttpRequest, puzzle: Puzzle, asked: dict[str, Any]) -> HttpResponse:
    move = scenes.chosen(puzzle.situation.view(), request.POST.get("move", ""))
    kept = {"theme": asked["theme"]} if "theme" in asked else {}
    if asked.get("practice") and _attempt(request.user.pk or 0, puzzle):
        return redirect(_address(puzzle, **kept, move=move))
    if attempts.record(player_for(request), puzzle, move).move != move:
        messages.info(request, "You had already answered this puzzle, and that answer stands.")
    return redirect(_address(puzzle, **kept))


def _attempt(player_id: int, puzzle: Puzzle) -> PuzzleAttempt | None:
    return PuzzleAttempt.objects.filter(player=player_id, puzzle=puzzle.id).first()


def _address(puzzle: Puzzle, **parameters: str) -> str:
    return reverse("puzzle", args=[puzzle.id], query=parameters)


def _title(puzzle: Puzzle, theme: str) -> str:
    """It names the theme only in a drill, since a theme such as loners is half the answer."""
    if DailyPuzzle.objects.filter(date=timezone.now().date(), puzzle=puzzle.id).exists():
        return "Puzzle of the day"
    return "Puzzle" if theme == _ALL else Theme(theme).label
