import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support import programs

TOUCH = {"has_touch": True, "is_mobile": True}
SIZES = {
    "phone": {"viewport": {"width": 360, "height": 640}, **TOUCH},
    "landscape": {"viewport": {"width": 844, "height": 390}, **TOUCH},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]

expect.set_options(timeout=20_000)


# Playwright marks an event loop as running until it stops, which Django's ORM and pytest-asyncio
# both refuse. So it lives only as long as this package's tests, not for the session.
@pytest.fixture(scope="package")
def browser():
    program = programs.require(programs.chromium(), "chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, embedded):
    """Opens a page as a new visitor. A script error or console error in it fails the test.

    `allow_errors` is a pattern for the console errors that the test means to cause, such as "404".
    """
    contexts, errors = [], []

    def open_page(size="phone", *, allow_errors=None, **options):
        def on_console(message):
            text = f"{message.text} ({message.location['url']})"
            if message.type == "error" and not (allow_errors and re.search(allow_errors, text)):
                errors.append(text)

        context = browser.new_context(**{"base_url": embedded.url, **SIZES[size], **options})
        contexts.append(context)
        context.on("console", on_console)
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "The browser reported errors:\n" + "\n".join(errors)


@pytest.fixture(scope="session")
def axe():
    """Asserts that axe-core finds no accessibility violation on the page as it stands."""
    engine = Axe()

    def axe(page):
        results = engine.run(page)
        assert results.violations_count == 0, results.generate_report()

    return axe
