"""Which of the header's links a page lies under."""

from django.http import HttpRequest

# By the first part of a page's path. The values are the names of the links' routes.
_SECTIONS = {
    "clubs": "clubs",
    "nights": "clubs",
    "history": "history",
    "upload": "history",
    "learn": "learn",
    "how-to-play": "learn",
    "analyze": "learn",
    "puzzles": "learn",
    "puzzle": "learn",
    "leaks": "learn",
    "mistakes": "learn",
}


def of_page(request: HttpRequest) -> dict[str, str]:
    """A context processor."""
    first = request.path_info.removeprefix("/").partition("/")[0]
    return {"site_section": _SECTIONS.get(first, "")}
