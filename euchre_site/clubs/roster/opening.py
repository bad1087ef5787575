"""What a personal link does on the page that every sign-in link opens."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest

from euchre_site.accounts import names, personal_data, sign_in_links, sign_ins
from euchre_site.accounts.models import Player
from euchre_site.clubs import access
from euchre_site.clubs.models import Member, PersonalLink
from euchre_site.clubs.roster import links


@dataclass
class _Opened:
    link: PersonalLink
    template: str = "clubs/roster/continue.html"

    def page(self, player: Player) -> str:
        return links.page_for(player.pk)

    def context(self, current: Player | None) -> dict[str, Any]:
        places = access.memberships_of(current.pk if current else None)
        own = links.of(current.pk) if current else None
        return {
            "issued_by": self.link.issued_by,
            "current_has_link": bool(own and links.works(own)),
            "current_organizes": places.filter(organizer=True).first(),
        }

    def may_take_over(self, current: Player) -> bool:
        """Two names on one roster are two people, such as a couple who share a tablet."""
        if self.link.issued_by_id is None:
            return False
        place = Member.objects.filter(club=self.link.issued_by_id, player=current).first()
        return not (place and (place.from_roster or place.status == Member.Status.REMOVED))

    def take_over(self, request: HttpRequest, current: Player) -> bool:
        name = names.shown(self.link.player.name)
        with transaction.atomic():
            sign_ins.lock(self.link.player_id)
            if not self.still_works():
                return False
            links.end(self.link.player_id)
        # A name on another club's roster is about to be more than that.
        if (own := links.of(current.pk)) and own.issued_by_id:
            links.become_independent(current, request)
        personal_data.merge(self.link.player, current)
        sign_in_links.note_ended(request, self.link.digest, links.page_for(current.pk))
        message = f"{name}’s place in the club is yours now. That link signs nobody in any more."
        messages.success(request, message)
        return True

    def still_works(self, browser: str = "") -> bool:
        return find(self.link.digest, browser) is not None


def find(digest: str, browser: str) -> sign_in_links.Link | None:
    link = PersonalLink.objects.filter(digest=digest).select_related("player", "issued_by").first()
    if link is None or not links.works(link):
        return None
    opened = _Opened(link)
    return sign_in_links.Link(
        link.player,
        use=opened.still_works,
        is_traced=True,
        takes_guests=link.issued_by_id is None,
        standing=opened,
    )
