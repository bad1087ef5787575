"""Names the code that is being served, so that an open page can tell when it is out of date."""

from functools import cache
from importlib.metadata import version

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@cache
def _build() -> str:
    # Files that are served straight from their sources have no manifest.
    return f"{version('euchre-hall')}-{getattr(staticfiles_storage, 'manifest_hash', '')}"


@require_safe
@never_cache
def current(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_build(), content_type="text/plain")


def for_pages(request: HttpRequest) -> dict[str, str]:
    """The answer to a form is left out: a reload would send the form again."""
    return {"build": _build()} if request.method == "GET" else {}
