"""Who may have a personal link, who may make it, and how it ends.

A link that an organizer has seen works only while its player is no more than a name on that club's
roster. That is checked at each use, so it holds however the player came to be more.
"""

from typing import Literal

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from limits import RateLimitItemPerHour

from euchre_site.accounts import sign_in_links, sign_ins, tokens
from euchre_site.accounts.models import Player
from euchre_site.clubs import access
from euchre_site.clubs.models import Member, PersonalLink
from tables.infra import limits
from tables.infra.refusals import Refusal

# Enough to replace every link of the largest club.
LINKS_A_PLAYER = RateLimitItemPerHour(600)


def other_places() -> QuerySet[Member]:
    """A member's places in other clubs, as a subquery. A visit to an open night is not one."""
    places = Member.objects.filter(player=OuterRef("player")).exclude(club=OuterRef("club"))
    return places.exclude(status=Member.Status.VISITOR)


def _only_in(club_id: int) -> QuerySet[Member]:
    """The members whom the roster made, and who have nothing outside the club."""
    made = access.members_of(club_id).filter(from_roster=True, club__closed_at=None)
    return made.filter(~Exists(other_places()), player__username=None, player__is_staff=False)


def only_names(club_id: int) -> QuerySet[Member]:
    """The members for whom an organizer may make a link."""
    return _only_in(club_id).filter(organizer=False)


def is_only_a_name(member: Member) -> bool:
    return only_names(member.club_id).filter(pk=member.pk).exists()


def works(link: PersonalLink) -> bool:
    if not link.player.is_active or link.player.has_account:
        return False
    if link.issued_by_id:
        member = _only_in(link.issued_by_id).filter(player=link.player_id).first()
        return member is not None and (not member.organizer or _is_heir_yet_to_come(member))
    return access.memberships_of(link.player_id).exists()


def _is_heir_yet_to_come(member: Member) -> bool:
    """A club has passed to someone who is signed in nowhere. Nobody is left to send them a link."""
    others = access.members_of(member.club_id).filter(organizer=True).exclude(pk=member.pk)
    return not others.exists() and not sign_ins.of(member.player_id).exists()


def is_outgrown(link: PersonalLink) -> bool:
    """Whether its player has left or joined a club, so that the link must end for good."""
    if link.issued_by_id:
        return not _only_in(link.issued_by_id).filter(player=link.player_id).exists()
    return not access.memberships_of(link.player_id).exists()


def of(player_id: int | None) -> PersonalLink | None:
    return PersonalLink.objects.filter(player=player_id).select_related("player").first()


def way_in(member: Member) -> Literal["password", "roster", "own", "stopped", "none"]:
    """How they get in on a new device. A link from the roster is "stopped" by a promotion."""
    if member.player.has_account:
        return "password"
    if is_only_a_name(member):
        return "roster"
    link = of(member.player_id)
    return "none" if link is None else "stopped" if link.issued_by_id else "own"


def page_for(player_id: int) -> str:
    """Their club's page, or Home for someone with several clubs."""
    places = list(access.memberships_of(player_id)[:2])
    return places[0].club.get_absolute_url() if len(places) == 1 else "/"


def replace(organizer: Member, member_id: int, request: HttpRequest, secret: str = "") -> str:
    """A new link for a name on the roster. The old one ends, with all that came of it."""
    with access.as_organizer(organizer):
        member = access.members_of(organizer.club_id).filter(pk=member_id).first()
        if member is None:
            raise Refusal("not_found", "That person is not a member of the club.")
        sign_ins.lock(member.player_id)
        if not is_only_a_name(member):
            message = (
                "You can make links only for names that were added to the roster. That ends once "
                "they are an organizer, join a second club, set a password or take the place over."
            )
            raise Refusal("forbidden", message)
        _count(organizer.player_id)
        end(member.player_id)
        address, digest = sign_in_links.new(request, secret)
        PersonalLink.objects.create(player=member.player, issued_by=organizer.club, digest=digest)
    return address


@transaction.atomic
def make_own(member: Member, request: HttpRequest, secret: str = "") -> str:
    """A link that nobody else has seen, for someone whom no organizer can give one."""
    sign_ins.lock(member.player_id)
    if member.player.has_account:
        raise Refusal("forbidden", "You have a password, so log in with that on any device.")
    if is_only_a_name(member):
        raise Refusal("forbidden", "Your link comes from an organizer. Ask them for a new one.")
    sign_ins.came_of_link(request, member.player)  # Refuses a session that has just been ended.
    _count(member.player_id)
    become_independent(member.player, request)
    address, digest = sign_in_links.new(request, secret)
    PersonalLink.objects.create(player=member.player, digest=digest)
    return address


@transaction.atomic
def become_independent(player: Player, request: HttpRequest) -> None:
    """The link ends but for this browser or token, and no organizer can make another."""
    sign_ins.lock(player.pk)
    credential, link = sign_ins.credential_of(request), of(player.pk)
    end(player.pk, but=credential)
    Member.objects.filter(player=player, from_roster=True).update(from_roster=False)
    if link and credential == tokens.of_session(request):
        sign_in_links.note_ended(request, link.digest, page_for(player.pk))


@transaction.atomic
def end(player_id: int, *, but: str = "") -> None:
    sign_ins.end_all(player_id, but=but)
    PersonalLink.objects.filter(player=player_id).delete()


def _count(player_id: int) -> None:
    message = f"You can replace {LINKS_A_PLAYER.amount} links an hour. Try again later."
    limits.spend(LINKS_A_PLAYER, "personal-links", player_id, message=message)
