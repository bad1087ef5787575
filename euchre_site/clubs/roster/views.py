"""The organizer's pages for names and links, and each member's page about their own link."""

from django.contrib import messages
from django.db.models import Exists, Max, OuterRef
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from euchre_site.accounts import sign_ins
from euchre_site.accounts.models import SignIn
from euchre_site.clubs import access
from euchre_site.clubs.models import Member, PersonalLink
from euchre_site.clubs.roster import links, members, pasted, review, showing
from euchre_site.web.api_errors import STATUS
from tables.infra.refusals import Refusal

# A phone that restores a tab asks again by GET, and is led back to the roster.
_form_page = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@never_cache
def roster(request: HttpRequest, club: int) -> HttpResponse:
    return _roster_page(request, access.organizer(club, request.user.pk))


def _roster_page(
    request: HttpRequest, organizer: Member, text: str = "", error: str = ""
) -> HttpResponse:
    people = access.members_of(organizer.club_id).select_related("player")
    people = people.annotate(
        only_a_name=Exists(links.only_names(organizer.club_id).filter(pk=OuterRef("pk"))),
        has_link=Exists(PersonalLink.objects.filter(player=OuterRef("player"))),
        signed_in=Exists(SignIn.objects.filter(player=OuterRef("player"))),
    ).order_by(Lower("player__name"), "pk")
    context = {
        "club": organizer.club,
        "viewer": organizer,
        "text": text,
        "error": error,
        "names": [each for each in people if each.only_a_name],
        "others": [each for each in people if not each.only_a_name],
        "ticket": showing.new_ticket(),
    }
    return render(request, "clubs/roster/roster.html", context, status=400 if error else 200)


@_form_page
@never_cache
def check_names(request: HttpRequest, club: int) -> HttpResponse:
    organizer = access.organizer(club, request.user.pk)
    if request.method != "POST":
        return redirect("club-roster", club)
    text = request.POST.get("names", "")
    try:
        entries = pasted.parse(text)
    except pasted.Unreadable as fault:
        return _roster_page(request, organizer, text, str(fault))
    in_club = access.members_of(club).values_list("player__name", flat=True)
    return _review_page(request, organizer, review.of_pasted(entries, in_club))


def _review_page(
    request: HttpRequest, organizer: Member, rows: list[review.Row], status: int = 200
) -> HttpResponse:
    context = {
        "club": organizer.club,
        "rows": rows,
        "found": sum(bool(row.name) for row in rows),
        "to_check": sum(bool(row.note or row.error) for row in rows),
        "ticket": showing.new_ticket(),
        "newest": organizer.club.members.aggregate(id=Max("pk"))["id"],
    }
    return render(request, "clubs/roster/review.html", context, status=status)


class _NeedsAnotherLook(Exception):
    def __init__(self, rows: list[review.Row]) -> None:
        self.rows = rows


@_form_page
@sensitive_post_parameters("ticket")
@never_cache
def add_names(request: HttpRequest, club: int) -> HttpResponse:
    organizer = access.organizer(club, request.user.pk)
    if request.method != "POST":
        return redirect("club-roster", club)
    typed = request.POST.getlist("name") or [""]

    def add(secret_for: showing.SecretFor) -> list[int]:
        # After Back and an edit, the same form would otherwise add everyone a second time.
        access.lock(club)
        newest = max(_numbers(request, "newest"), default=0)
        since = access.members_of(club).filter(pk__gt=newest)
        rows = review.of_typed(typed, since.values_list("player__name", flat=True))
        if any(row.error for row in rows):
            raise _NeedsAnotherLook(rows)
        names = [row.name for row in rows if row.name]
        if not names:
            raise Refusal("bad_message", "Every box is empty. Type at least one name.")
        return [each.player_id for each, _ in members.add(organizer, names, request, secret_for)]

    try:
        return _links_page(request, organizer, showing.once(request, typed, add))
    except _NeedsAnotherLook as fault:
        messages.error(request, "Nobody was added yet. Look at the marked names.")
        return _review_page(request, organizer, fault.rows, 400)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return _review_page(request, organizer, review.of_typed(typed, []), STATUS[refusal.code])


@_form_page
@sensitive_post_parameters("ticket")
@never_cache
def replace_links(request: HttpRequest, club: int) -> HttpResponse:
    organizer = access.organizer(club, request.user.pk)
    if request.method != "POST":
        return redirect("club-roster", club)
    chosen = _numbers(request, "member")
    if not chosen:
        messages.error(request, "Choose who needs a new link.")
        return redirect("club-roster", club)

    def replace(secret_for: showing.SecretFor) -> list[int]:
        players = dict(access.members_of(club).values_list("pk", "player"))
        for each in chosen:
            links.replace(organizer, each, request, secret_for(players.get(each, 0)))
        return [players[each] for each in chosen]

    return _links_page(request, organizer, showing.once(request, chosen, replace))


def _links_page(request: HttpRequest, viewer: Member, shown: list[showing.Shown]) -> HttpResponse:
    if not shown:
        message = "That was done already, and links are shown only once. You can make new ones."
        messages.info(request, message)
        return redirect("club-roster", viewer.club_id)
    needs_own = links.way_in(viewer) in ("none", "stopped")
    context = {"club": viewer.club, "links": shown, "needs_own": needs_own}
    return render(request, "clubs/roster/links.html", context)


@_form_page
@sensitive_post_parameters("ticket")
@never_cache
def own_link(request: HttpRequest, club: int) -> HttpResponse:
    viewer = access.member(club, request.user.pk)
    if request.method == "POST":

        def make(secret_for: showing.SecretFor) -> list[int]:
            links.make_own(viewer, request, secret_for(viewer.player_id))
            return [viewer.player_id]

        if shown := showing.once(request, [], make):
            context = {"club": viewer.club, "links": shown, "own": True}
            return render(request, "clubs/roster/links.html", context)
        messages.info(request, "That link was shown already. If it is lost, replace it.")
        return redirect("club-own-link", club)
    page = {
        "club": viewer.club,
        "viewer": viewer,
        "way_in": links.way_in(viewer),
        "sign_ins": sign_ins.of(viewer.player_id),
        "credential": sign_ins.credential_of(request),
        "ticket": showing.new_ticket(),
    }
    return render(request, "clubs/roster/own_link.html", page)


def _numbers(request: HttpRequest, field: str) -> list[int]:
    values = dict.fromkeys(request.POST.getlist(field))
    return [int(value) for value in values if value.isdecimal() and len(value) < 19]
