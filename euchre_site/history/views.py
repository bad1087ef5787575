from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from rest_framework.request import Request

from euchre import files
from euchre_site import plots
from euchre_site.accounts.models import Player
from euchre_site.accounts.services import player_for
from euchre_site.api import Pages, query
from euchre_site.downloads import csv_file
from euchre_site.history import ledger, profile, selectors, sheet, uploads
from euchre_site.history.api import FilterSerializer
from euchre_site.history.models import Over, Result, Tally, Upload
from euchre_site.review import services as reviews
from euchre_site.review import summary
from euchre_site.review.models import Review
from tables.refusals import Refusal

_COMPANY_OFFERED = 30
_REVIEWED_A_VISIT = 5


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    me = request.user.pk
    filters = {"player": me or 0, **query(FilterSerializer, request)}
    own = filters["player"] == (me or 0)
    ledger.catch_up()
    pages = Pages()
    rows = pages.paginate_queryset(selectors.matches(me, **filters), Request(request))
    company = Tally.objects.filter(player=me if own else None).select_related("other")
    context = {
        "whose": None if own else get_object_or_404(Player, pk=filters["player"], gone=False),
        "matches": [selectors.listing(row) for row in rows],
        "pages": pages,
        "filtered": len(filters) > 1,
        "results": Result.choices,
        "company": {
            name: company.filter(over=name).order_by("-played")[:_COMPANY_OFFERED]
            for name in (Over.PARTNER.value, Over.OPPONENT.value)
        },
        "uploads": Upload.objects.filter(player=me).defer("record").order_by("-uploaded_at"),
    }
    return render(request, "history/list.html", context)


@require_safe
@never_cache
def spreadsheet(request: HttpRequest) -> HttpResponse:
    filters = {**query(FilterSerializer, request), "player": request.user.pk or 0}
    ledger.catch_up()
    rows = [["ended", "result", "us", "them", "partner", "left", "right", "rating change", "id"]]
    for match in map(selectors.listing, selectors.matches(request.user.pk, **filters)):
        rows.append(
            [
                f"{match['ended_at']:%Y-%m-%d %H:%M}",
                *(match[name] for name in ("result", "score_for", "score_against")),
                *(other["name"] for other in (match["partner"], *match["opponents"])),
                match["rating_change"],
                str(match["id"]),
            ]
        )
    return csv_file(rows, "euchre-history.csv")


@require_safe
@never_cache
def match(request: HttpRequest, id: str) -> HttpResponse:
    kept = selectors.find(id, request.user.pk)
    game, seats = kept.record.match, kept.record.holders[-1]
    teams = [f"{seats[team]['name']} and {seats[team + 2]['name']}" for team in (0, 1)]
    running = list(zip(*sheet.scores(kept.record), strict=True))
    context = {
        "kept": kept,
        "game": game,
        "reviewable": reviews.is_reviewable(kept),
        "teams": teams,
        "rows": sheet.rows(kept.record),
        "plot": plots.lines(
            "The score",
            {"Gold": running[0], "Blue": running[1]},
            ("Start", f"Hand {len(game.scored)}"),
            including=(0, 4),
        ),
    }
    return render(request, "history/match.html", context)


@require_safe
@never_cache
def replay(request: HttpRequest, id: str) -> HttpResponse:
    kept = selectors.find(id, request.user.pk)
    reel = {
        "id": kept.id,
        "hands": sheet.reel(kept.record),
        "seat": selectors.seat_in(kept, request.user.pk),
        "decisions": Review.objects.filter(id=kept.id).values_list("decisions", flat=True).first(),
    }
    return render(request, "history/replay.html", {"reel": reel})


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    try:
        if "file" not in request.FILES:
            raise Refusal("bad_message", "Choose a file to open.")
        content = request.FILES.getlist("file")[0].read(files.MAX_BYTES + 1)
        return redirect("match", uploads.add(player_for(request).pk, content))
    except Refusal as refusal:
        messages.error(request, f"That file can’t be opened. {refusal.message}")
        return redirect("history")


@require_POST
def remove_upload(request: HttpRequest, id: UUID) -> HttpResponse:
    get_object_or_404(Upload, id=id, player=request.user.pk).delete()
    return redirect("history")


@require_safe
@never_cache
def player(request: HttpRequest, id: int) -> HttpResponse:
    found = get_object_or_404(Player, pk=id, is_active=True)
    ledger.catch_up()
    own = found.pk == request.user.pk
    context = {"player": found, "own": own, **profile.figures(found.pk, own=own)}
    if own:
        context["costs"], unreviewed = summary.over_time(found.pk)
        context["unreviewed"] = len(unreviewed)
        with suppress(Refusal):
            for match_id in unreviewed[:_REVIEWED_A_VISIT]:
                reviews.ask_by_id(match_id, request.META["REMOTE_ADDR"])
    return render(request, "history/profile.html", context)
