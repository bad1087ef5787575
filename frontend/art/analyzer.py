"""Draws the felt and the cards from which the server puts together a position's picture."""

import os
from io import BytesIO
from pathlib import Path

import django
from django.template import engines
from PIL import Image
from playwright.sync_api import Route, sync_playwright

from tests.support import programs

_FRONTEND = Path(__file__).parent.parent
_ORIGIN = "http://localhost"
_HEAD = """<!DOCTYPE html>{% load cards %}
{% for sheet in sheets %}<link rel="stylesheet" href="/static/css/{{ sheet }}.css">{% endfor %}"""
# The felt is flat, since a texture would make every picture several times as large.
_PAGES = {
    "felt": """<body style="height: 630px; padding: 26px 44px; background: var(--felt);
            border: 20px solid var(--wood); box-shadow: inset 0 0 0 3px var(--wood-dark)">
        <p style="display: flex; gap: 12px; color: var(--felt-text);
            font: 700 34px/52px var(--font)">
        <img src="/static/img/icon.svg" width="52">Euchre Hall</p>""",
    "deck": """<style>.playing-card { --w: {{ width }}px; box-shadow: none }</style>
        <body style="display: flex; background: none">
        {% for card in cards %}{% pictured card %}{% endfor %}""",
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from euchre_site.learn.analyzer.picture import ART, CARD_SIZE, SHEET_ORDER, SIZE

    context = {"sheets": ["fonts", "base", "cards"], "cards": SHEET_ORDER, "width": CARD_SIZE[0]}

    def serve(route: Route) -> None:
        path = route.request.url.removeprefix(f"{_ORIGIN}/")
        if path in _PAGES:
            template = engines["django"].from_string(_HEAD + _PAGES[path])
            route.fulfill(body=template.render(context), content_type="text/html")
        else:
            route.fulfill(path=_FRONTEND / path)

    sizes = {"felt": SIZE, "deck": (CARD_SIZE[0] * len(SHEET_ORDER), CARD_SIZE[1])}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=programs.chromium(), args=["--disable-lcd-text"]
        )
        for name, (width, height) in sizes.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.route("**/*", serve)
            page.goto(f"{_ORIGIN}/{name}", wait_until="networkidle")
            image = Image.open(BytesIO(page.screenshot(omit_background=True)))
            image.quantize(method=Image.Quantize.FASTOCTREE).save(
                ART / f"{name}.png", optimize=True
            )
        browser.close()


if __name__ == "__main__":
    main()
