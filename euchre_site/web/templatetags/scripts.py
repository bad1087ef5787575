"""Names a page's script, and every module that it imports, in the page's HTML.

A browser otherwise learns of each import only when the importing file arrives, which on a poor
connection costs a round trip for every level.
"""

import posixpath
import re
from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

# Prettier starts each import or re-export on a line of its own. JSDoc's @import fetches nothing.
_IMPORT = re.compile(r'^(?:import|export)\b(?:[^;"]*\bfrom)? "(\.[^"]+)";', re.MULTILINE)


def imported_by(entry: str) -> list[str]:
    """Every static file that loading `entry` fetches, the nearest first."""
    found = [entry]
    for name in found:
        source = (settings.FRONTEND_DIR / "static" / name).read_text(encoding="utf-8")
        for relative in _IMPORT.findall(source):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if module not in found:
                found.append(module)
    return found[1:]


_cached_imported_by = cache(imported_by)


@register.simple_tag
def module_script(entry: str) -> SafeString:
    """`{% module_script "js/table/main.js" %}`"""
    modules = imported_by(entry) if settings.DEBUG else _cached_imported_by(entry)
    links = format_html_join(
        "", '\n<link rel="modulepreload" href="{}">', ([static(name)] for name in modules)
    )
    return format_html('<script type="module" src="{}"></script>{}', static(entry), links)
