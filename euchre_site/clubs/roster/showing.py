"""Lets a double tap or a reload show the links that the first press made, and make no more.

No secret is stored. Each is worked out from a stored salt and the form's ticket, which only the
browser that pressed holds.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

import segno
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from euchre_site.accounts import repeats, sign_in_links, tokens
from euchre_site.accounts.models import Player
from euchre_site.clubs.models import PersonalLink
from euchre_site.clubs.roster import links
from tables.infra.refusals import Refusal

SHOWN_AGAIN_FOR = timedelta(minutes=15)
# A phone may reload a tab that was left open weeks ago.
_REMEMBERED_FOR = timedelta(days=365)

SecretFor = Callable[[int], str]


@dataclass(frozen=True)
class Shown:
    player: Player
    address: str

    @property
    def qr(self) -> str:
        # Choosing the best of the eight masks would take most of a long sheet's time.
        return segno.make(self.address, mask=2).svg_inline(light="#fff", omitsize=True)


def new_ticket() -> str:
    return secrets.token_hex(16)


def once(
    request: HttpRequest, asked: Sequence[object], make: Callable[[SecretFor], list[int]]
) -> list[Shown]:
    """`make` stores links and gives their players' ids. It runs once for this ticket and `asked`.

    The list is empty when it is too late to show them again.
    """
    ticket = request.POST.get("ticket", "")
    if len(ticket) != len(new_ticket()):
        raise Refusal("bad_message", "This form is incomplete. Go back, and reload the page.")
    key, now = repr((request.path, tokens.of_session(request), ticket, asked)), timezone.now()
    with repeats.note("personal-links", key, _REMEMBERED_FOR) as note:

        def secret_for(player_id: int) -> str:
            value = f"{note['salt']} {player_id} {ticket}"
            return salted_hmac("personal-link", value, algorithm="sha256").hexdigest()[:32]

        if not note:
            note.update(salt=secrets.token_hex(16), until=(now + SHOWN_AGAIN_FOR).timestamp())
            note["players"] = make(secret_for)
    if now.timestamp() > note["until"]:
        return []
    addresses = {
        digest: address
        for address, digest in (sign_in_links.new(request, secret_for(p)) for p in note["players"])
    }
    made = PersonalLink.objects.filter(digest__in=addresses).select_related("player").order_by("pk")
    return [Shown(link.player, addresses[link.digest]) for link in made if links.works(link)]
