"""The club's people."""

from django.contrib import messages
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from euchre_site.accounts import names
from euchre_site.clubs import access, joining, leaving
from euchre_site.clubs.house import chat, membership
from euchre_site.clubs.house.pages import FORM, READ, for_members, show, shut_out
from euchre_site.clubs.models import Member
from euchre_site.moderation import blocks
from euchre_site.web.api_errors import STATUS
from tables.infra.refusals import Refusal

Status = Member.Status
_DONE = {
    "approve": "{} is now a member.",
    "decline": "{} was not let in.",
    "remove": "{} is removed, and can’t come back unless you allow it.",
    "allow": "{} may join again by the club’s link.",
    "promote": "{} is now an organizer.",
    "demote": "{} is no longer an organizer.",
}


@for_members(READ)
def members(request: HttpRequest, viewer: Member) -> HttpResponse:
    people = viewer.club.members.filter(player__is_active=True).select_related("player")
    people = people.order_by("-organizer", Lower("player__name"), "pk")
    context: dict[str, object] = {"members": people.filter(status=Status.MEMBER)}
    if viewer.organizer:
        context |= {
            "waiting": people.filter(status=Status.WAITING),
            "visitors": people.filter(status=Status.VISITOR).order_by("-joined_at")[:200],
            "removed": people.filter(status=Status.REMOVED),
            "link": joining.link_url(request, viewer.club),
        }
    return show(request, viewer, "members", 200, **context)


@for_members(FORM)
def member(request: HttpRequest, viewer: Member, player: int) -> HttpResponse:
    """One person, and what the viewer can do about them."""
    other = membership.find(viewer.club_id, player)
    spoke = chat.heard_by(viewer).filter(member=other)
    if not (viewer.organizer or other.status == Status.MEMBER or spoke.exists()):
        raise Refusal("not_found", "This person is not in the club.")
    fault, status = None, 200
    if request.method == "POST":
        try:
            messages.success(request, _moderate(request, viewer, other))
            return redirect("club-members", viewer.club_id)
        except Refusal as refusal:
            fault, status = refusal.message, STATUS[refusal.code]
    return show(
        request,
        viewer,
        "member",
        status,
        member=other,
        fault=fault,
        reason=request.POST.get("reason"),
        muted=blocks.muted_by(viewer.player_id).filter(pk=player).exists(),
        blocked=blocks.blocked_by(viewer.player_id).filter(pk=player).exists(),
    )


def _moderate(request: HttpRequest, viewer: Member, other: Member) -> str:
    name = names.shown(other.player.name)
    match request.POST.get("action"):
        case "mute":
            blocks.mute(viewer.player_id, other.player_id)
            return f"You won’t see chat from {name}."
        case "block":
            blocks.block(viewer.player_id, other.player_id)
            return f"You won’t see chat from {name}, or share a table online."
        case "report":
            chat.report(viewer, other, request.POST.get("reason", ""))
            return "Your report has gone to the person who runs this site."
    raise Refusal("bad_message", "Choose Mute, Block or Report.")


@for_members(["POST"], organizers_only=True)
def decide(request: HttpRequest, viewer: Member, player: int) -> HttpResponse:
    decision = request.POST.get("decision", "")
    try:
        other = membership.decide(viewer, player, decision)
        messages.success(request, _DONE[decision].format(names.shown(other.player.name)))
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect("club-members", viewer.club_id)


@require_http_methods(FORM)
@never_cache
def leave(request: HttpRequest, club: int) -> HttpResponse:
    """Someone who is still waiting can take their request back here too."""
    own = Member.objects.filter(club=club, club__closed_at=None, player=request.user.pk).first()
    if own and request.method == "POST":
        leaving.let_go(own, Status.LEFT)
        messages.success(request, "You have left the club.")
        return redirect("clubs")
    if own is None or own.status != Status.MEMBER:
        return shut_out(request)
    others = access.members_of(club).exclude(pk=own.pk)
    is_last = own.organizer and not others.filter(organizer=True).exists()
    heir = leaving.heir(club) if is_last else None
    return show(request, own, "leave", heir=heir, closes=is_last and not heir)
