"""Draws the pictures that a messaging app shows under a link, from the site's own styles."""

import os
from pathlib import Path

import django
from django.template import engines
from playwright.sync_api import Route, sync_playwright

from tests.support import programs

_HERE = Path(__file__).parent
_ORIGIN = "http://localhost"
_SHEETS = ["fonts", "base", "faces", "cards", "fan", "small-table"]
_BOTS = [{"name": name} for name in ("Otis", "Mabel", "Walt")]
_PICTURES = {
    "hall": ("Pull up a chair", "JH JD AH KH QS"),
    "table": ("Come and play euchre", "JS JC AS KS QH"),
    "daily": ("The daily deals", "JC JS AC QC KD"),
    "match": ("See how it was played", "JD JH AD QD KC"),
}


def _serve(route: Route) -> None:
    path = route.request.url.removeprefix(f"{_ORIGIN}/")
    if path not in _PICTURES:
        route.fulfill(path=_HERE.parent / path)
        return
    heading, cards = _PICTURES[path]
    template = engines["django"].from_string((_HERE / "preview.html").read_text())
    context = {"heading": heading, "cards": cards, "bots": _BOTS, "sheets": _SHEETS}
    route.fulfill(body=template.render(context), content_type="text/html")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.chromium())
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.route("**/*", _serve)
        for name in _PICTURES:
            page.goto(f"{_ORIGIN}/{name}", wait_until="networkidle")
            page.screenshot(path=_HERE.parent / f"static/img/previews/{name}.jpg", quality=80)
        browser.close()


if __name__ == "__main__":
    main()
