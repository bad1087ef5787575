from typing import Any

from django import template

from euchre_site.notifications import subscriptions, vapid

register = template.Library()


@register.simple_tag(takes_context=True)
def push_state(context: template.Context) -> dict[str, Any]:
    """What this browser has asked for, and the key with which it can ask."""
    asked = dict(subscriptions.of_session(context["request"]).values_list("topic", "endpoint"))
    return {"topics": asked, "endpoint": next(iter(asked.values()), ""), "key": vapid.public_key()}
