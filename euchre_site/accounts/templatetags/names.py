"""Shows players' names. Within `{% tell_apart %}`, look-alikes get their player's number.

{% tell_apart %}{% for row in rows %}{% name row.player %}{% endfor %}{% endtell_apart %}
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django import template
from django.template.base import NodeList, Parser, Token

from euchre_site.accounts import names
from euchre_site.accounts.look_alikes import skeleton
from tables import FORMER_PLAYER, Level

register = template.Library()
register.filter("shown_name", names.shown)

_SEEN = "players_by_skeleton"


@dataclass(eq=False)
class _TellApart(template.Node):
    nodelist: NodeList

    def render(self, context: template.Context) -> str:
        seen: defaultdict[str, set[int | None]] = defaultdict(set)
        for level in Level.values():
            seen[skeleton(f"{level.capitalize()} bot")].add(None)
        with context.push({_SEEN: seen}):
            text = self.nodelist.render(context)
            # The first of two look-alikes was written before the second was seen.
            clash = any(len(players) > 1 for players in seen.values())
            return self.nodelist.render(context) if clash else text


@register.tag
def tell_apart(parser: Parser, token: Token) -> template.Node:
    nodelist = parser.parse(("endtell_apart",))
    parser.delete_first_token()
    return _TellApart(nodelist)


@register.simple_tag(takes_context=True)
def name(context: template.Context, player: Any) -> str:
    """Takes a Player, or a dictionary with its id and name. A bot has no id."""
    if not player:
        return FORMER_PLAYER
    id, stored = (
        (player["id"], player["name"]) if isinstance(player, dict) else (player.pk, player.name)
    )
    shown = names.shown(stored)
    if id is None:
        return shown
    alike = context[_SEEN][skeleton(shown)]
    alike.add(id)
    return f"{shown} (#{id})" if len(alike) > 1 else shown
