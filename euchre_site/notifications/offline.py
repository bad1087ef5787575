"""The service worker, and the one page that it keeps."""

import hashlib
import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

# All that offline.html and its styles load.
_FILES = [
    "css/fonts.css",
    "css/base.css",
    "css/offline.css",
    "fonts/atkinson-latin.woff2",
    "img/felt.svg",
    "img/icon.svg",
    "js/offline.js",
]


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_html())


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, since a worker serves only the paths below its own.

    Its text changes whenever the page or a file does, which makes browsers install it afresh.
    """
    files = [static(name) for name in _FILES]
    config = {
        "version": hashlib.sha256(repr([_html(), files]).encode()).hexdigest()[:12],
        "page": reverse("offline"),
        "files": files,
        "icon": static("img/icon-192.png"),
    }
    source = (settings.FRONTEND_DIR / "static/js/service-worker.js").read_text(encoding="utf-8")
    script = f"self.config = {json.dumps(config)};\n{source}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def _html() -> str:
    # Without the request, so that nothing of a player's can be in it.
    return render_to_string("notifications/offline.html")
