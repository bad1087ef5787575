"""What every page but the table must live up to."""

from playwright.sync_api import expect

SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# A link inside a sentence is as tall as its text, so it is left out.
SMALL_TARGETS = """
    [...document.querySelectorAll("a:not(p a), .button, button, input:not([type=hidden])")]
        .map((control) => control.closest("label") ?? control)
        .filter((control) => control.checkVisibility())
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML)
"""


def assert_fits(page):
    # A phone widens its layout to hold whatever overflows, so check the width too.
    assert page.evaluate("innerWidth") == page.viewport_size["width"], page.url
    assert page.evaluate(SIDEWAYS_SCROLL) == 0, page.url


def check_page(page, axe, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert_fits(page)
    assert page.evaluate(SMALL_TARGETS) == []
    page.emulate_media(color_scheme="dark")
    axe(page, runOnly=["cat.color"])
    page.emulate_media(color_scheme="light")
    axe(page)
