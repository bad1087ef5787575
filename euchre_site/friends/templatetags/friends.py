"""Gives other apps' pages what they show of friends. A stranger has none."""

from typing import Any

from django import template

from euchre_site.accounts.models import Player
from euchre_site.friends import invitations, pairs, same_four, selectors
from tables.models import Match

register = template.Library()


@register.simple_tag(takes_context=True)
def friend_lists(context: template.RequestContext) -> dict[str, list[selectors.Row]]:
    """Read once for a request, however many parts of the page show them."""
    request: Any = context.request
    if not hasattr(request, "friend_lists"):
        rows = selectors.rows(request.user.pk) if request.user.pk else []
        # Those who are free to play come first, and then those who are playing.
        rows.sort(key=lambda row: (not row.online, row.playing))
        request.friend_lists = {
            "here": [row for row in rows if row.online],
            "friends": [row for row in rows if row.status == "friend"],
            "asked": [row for row in rows if row.status == "asked"],
            "asks": [row for row in rows if row.status == "asks"],
        }
    return dict(request.friend_lists)


@register.simple_tag(takes_context=True)
def waiting_invitations(context: template.RequestContext) -> list[dict[str, Any]]:
    me = context.request.user.pk
    return [invitations.describe(each) for each in (invitations.waiting_for(me) if me else [])]


@register.simple_tag(takes_context=True)
def standing_with(context: template.RequestContext, player: Player) -> str | None:
    """A friendship's status, None if there is none, or "hidden" if there can be none."""
    me = context.request.user.pk
    if me is None:
        return None
    if player.pk == me or player.pk in pairs.kept_from(me):
        return "hidden"
    return selectors.standing_with(me, player.pk)


@register.simple_tag(takes_context=True)
def company_in(context: template.RequestContext, match: Match | None) -> dict[str, Any] | None:
    """The other people of a match that the viewer played. None if they did not."""
    me = context.request.user.pk
    if not (me and match and (held := same_four.players_of(match, me))):
        return None
    return {"people": list(same_four.others_in(held, me).values())}
