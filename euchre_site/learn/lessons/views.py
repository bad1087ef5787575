from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from euchre.cards import deck, sort_hand, suit_name, suit_of
from euchre_site.accounts.services import player_for
from euchre_site.learn.lessons import coached_game, progress
from euchre_site.learn.lessons.course import BY_SLUG, LESSONS
from euchre_site.learn.lessons.script import LEARNER, NAMES, Lesson
from euchre_site.learn.lessons.staging import stage
from tables.infra.refusals import Refusal


@require_safe
@never_cache
def door(request: HttpRequest) -> HttpResponse:
    me = request.user.pk
    standing = progress.standing(me)
    context = {
        "lessons": LESSONS,
        "standing": standing,
        "game": coached_game.under_way(me),
        "has_played": coached_game.has_played(me),
    }
    return render(request, "learn/lessons/door.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if not (found := BY_SLUG.get(slug)):
        raise Http404
    if request.method == "POST":
        scenes_done = _scenes_done(request, found)
        progress.save(player_for(request).pk, found, scenes_done)
        return HttpResponse(status=204)
    number = LESSONS.index(found) + 1
    last = number == len(LESSONS)
    seats = [{"name": name, "kind": "bot"} for name in NAMES]
    face = getattr(request.user, "face", None)
    data = {
        "number": number,
        "count": len(LESSONS),
        "title": found.title,
        "summary": found.summary,
        "seats": [
            {"name": NAMES[LEARNER], "kind": "human", "face": face},
            *seats[LEARNER + 1 :],
        ],
        "scenes": [stage(scene) for scene in found.scenes],
        "scene": progress.scene_reached(request.user.pk, found),
        "doorUrl": reverse("learn"),
        "nextUrl": reverse("coached-game")
        if last
        else reverse("lesson", args=[LESSONS[number].slug]),
    }
    return render(request, "learn/lessons/lesson.html", {"lesson": found, "data": data})


def _scenes_done(request: HttpRequest, lesson: Lesson) -> int:
    most = len(lesson.scenes)
    given = request.POST.get("scenes_done", "")
    if given not in map(str, range(most + 1)):
        raise Refusal("bad_message", f"scenes_done must be a whole number from 0 to {most}.")
    return int(given)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def first_game(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect("table", coached_game.play(player_for(request).pk))
    context = {"game": coached_game.under_way(request.user.pk), "rules": coached_game.RULES}
    return render(request, "learn/lessons/coached_game.html", context)


@require_safe
def sheet(request: HttpRequest) -> HttpResponse:
    trumps = [
        {
            "suit": suit,
            "name": suit_name(suit),
            "cards": [card for card in sort_hand(deck(), suit) if suit_of(card, suit) == suit],
        }
        for suit in "HDSC"
    ]
    return render(request, "learn/lessons/sheet.html", {"trumps": trumps})
