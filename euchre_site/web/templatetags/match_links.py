"""Links between a match's pages, which keep the way back to the table that led to them."""

from urllib.parse import urlencode
from uuid import UUID

from django import template
from django.urls import reverse

register = template.Library()


@register.simple_tag(takes_context=True)
def match_url(context: template.Context, page: str, id: UUID, **query: object) -> str:
    """`{% match_url "replay" finished.id move=12 %}`"""
    if page == "fair":
        path, query = reverse(page), {"match": id, **query}
    else:
        path = reverse(page, args=[id])
    if table := context.get("from_table"):
        query["table"] = table
    return f"{path}?{urlencode(query)}" if query else path
