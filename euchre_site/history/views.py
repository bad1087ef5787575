from collections.abc import Iterable, Iterator
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from limits import RateLimitItemPerHour
from rest_framework.request import Request

from euchre import files
from euchre.seats import team_of
from euchre_site.accounts.models import Player
from euchre_site.accounts.services import player_for
from euchre_site.history import ledger, score_sheet, selectors, uploads
from euchre_site.history.filters import PageFilterSerializer
from euchre_site.history.models import Appearance, Outcome, Over, Tally, Upload
from euchre_site.web import plots
from euchre_site.web.downloads import csv_file, in_batches
from euchre_site.web.paging import Pages
from euchre_site.web.parsing import query
from tables.infra import limits
from tables.infra.refusals import Refusal

_PLAYERS_IN_FILTER = 30
_COLUMNS = (
    "ended",
    "result",
    "us",
    "them",
    "partner",
    "left",
    "right",
    "rating change",
    "id",
    "kind",
)
_SPREADSHEETS = RateLimitItemPerHour(60)


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    me = request.user.pk
    filters = {"player": me or 0, **query(PageFilterSerializer, request)}
    own = filters["player"] == (me or 0)
    ledger.catch_up()
    pages = Pages()
    rows = pages.paginate_queryset(selectors.history(me, **filters), Request(request))
    tallies = Tally.objects.filter(player=me if own else None).select_related("other")
    context = {
        "whose": None if own else get_object_or_404(Player, pk=filters["player"], gone=False),
        "matches": [selectors.history_listing(row) for row in rows],
        "pages": pages,
        "filtered": bool(filters.keys() - {"player", "zone"}),
        "results": Outcome.choices,
        "filter_players": {
            name: tallies.filter(over=name).order_by("-played")[:_PLAYERS_IN_FILTER]
            for name in (Over.PARTNER.value, Over.OPPONENT.value)
        },
        "uploads": uploads.listed(me) if own else [],
    }
    return render(request, "history/list.html", context)


@require_safe
@never_cache
def spreadsheet(request: HttpRequest) -> HttpResponseBase:
    filters = {**query(PageFilterSerializer, request), "player": request.user.pk or 0}
    ledger.catch_up()
    message = f"You can download the spreadsheet {_SPREADSHEETS.amount} times an hour."
    who = request.user.pk or request.META["REMOTE_ADDR"]
    limits.spend(_SPREADSHEETS, "spreadsheet", who, message=message)
    matches = in_batches(selectors.history(request.user.pk, **filters))
    return csv_file(request, _spreadsheet_rows(matches), "euchre-history.csv")


def _spreadsheet_rows(matches: Iterable[Appearance]) -> Iterator[list[object]]:
    yield [*_COLUMNS]
    for match in map(selectors.history_listing, matches):
        yield [
            f"{match['ended_at']:%Y-%m-%d %H:%M}",
            match["outcome"].value,
            match["score_for"],
            match["score_against"],
            *(other["name"] for other in (match["partner"], *match["opponents"])),
            match["rating_change"],
            str(match["id"]),
            match["label"],
        ]


@require_safe
@never_cache
def match(request: HttpRequest, id: str) -> HttpResponse:
    finished = selectors.find(id, request.user.pk)
    part, pages = score_sheet.page(finished, request)
    running = list(zip(*finished.scores, strict=True))
    seat = selectors.seat_in(finished, request.user.pk)
    sides = ("Gold", "Blue") if seat is None else (("Us", "Them"), ("Them", "Us"))[team_of(seat)]
    context = {
        **score_sheet.heading(finished),
        "sides": sides,
        "start": finished.scores[0] if part.first_hand == 0 and any(finished.scores[0]) else None,
        "pages": pages,
        "rows": score_sheet.rows(finished, part),
        "plot": plots.lines(
            "The score, hand by hand",
            dict(zip(sides, running, strict=True)),
            ("Start", f"Hand {finished.hand_count}"),
            including=(0, 4),
        ),
    }
    return render(request, "history/match.html", context)


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    try:
        if "file" not in request.FILES:
            raise Refusal("bad_message", "Choose a file to open.")
        content = request.FILES.getlist("file")[0].read(files.MAX_BYTES + 1)
        id = uploads.add(player_for(request).pk, request.META["REMOTE_ADDR"], content)
        return redirect("match", id)
    except Refusal as refusal:
        messages.error(request, f"That file can’t be opened. {refusal.message}")
        return redirect("history")


@require_safe
@never_cache
def too_large(request: HttpRequest) -> HttpResponse:
    """The server asks for this page in place of a request whose body it would not take."""
    return render(request, "history/too_large.html", status=413)


@require_POST
def remove_upload(request: HttpRequest, id: UUID) -> HttpResponse:
    get_object_or_404(Upload, id=id, player=request.user.pk).delete()
    return redirect("history")
