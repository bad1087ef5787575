"""Writes a moment in UTC, which `local-times.js` then shows in the viewer's own zone."""

from datetime import UTC, date, datetime

from django import template
from django.utils import dateformat
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_FORMATS = {
    "date": "M j, Y",
    "datetime": "M j, Y, g:i A T",
    "time": "g:i A T",
    "weekday": "l, M j, g:i A T",
}


@register.filter
def local(when: date, style: str = "date") -> SafeString:
    """`{{ match.ended_at|local:"datetime" }}`. A date with no hour stays the day that it is."""
    if isinstance(when, datetime):
        when = when.astimezone(UTC).replace(microsecond=0)
    text = dateformat.format(when, _FORMATS[style])
    return format_html(
        '<time datetime="{}" data-format="{}">{}</time>', when.isoformat(), style, text
    )
