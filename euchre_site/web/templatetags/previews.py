"""The picture that a messaging app shows under a shared link."""

from django import template
from django.templatetags.static import static

from tables.infra.links import absolute_url

register = template.Library()


@register.simple_tag(takes_context=True)
def preview_picture(context: template.RequestContext, name: str) -> str:
    """The absolute address of img/previews/NAME.jpg. None of them shows a real game or player."""
    return absolute_url(context.request, static(f"img/previews/{name}.jpg"))
