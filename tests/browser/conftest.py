import re
from contextlib import ExitStack
from functools import cache

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect, sync_playwright

from tests.support import programs
from tests.support.server import Server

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
    # The headless shell would round the width of every letter, as no phone does.
    "--font-render-hinting=none",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
VIOLATIONS = """async (options) =>
  (await axe.run({resultTypes: ["violations"], ...options})).violations"""

expect.set_options(timeout=20_000)


# Playwright marks an event loop as running until it stops, which Django's ORM and pytest-asyncio
# both refuse. So it lives only as long as this package's tests, not for the session.
@pytest.fixture(scope="package")
def launch():
    """Gives the browser that a program runs, which is started when it is first asked for."""

    @cache
    def launch(program):
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        return browsers.enter_context(browser)

    with sync_playwright() as playwright, ExitStack() as browsers:
        yield lambda program: launch(programs.require(program, "chromium"))


@pytest.fixture(scope="package")
def browser(launch):
    """The whole of Chromium builds a window for every visitor, and its headless shell none."""
    return launch(programs.headless_shell() or programs.chromium())


@pytest.fixture(scope="package")
def embedded():
    """Every file here needs a server, so they share one."""
    with Server() as server:
        yield server


@pytest.fixture
def open_page(launch, browser, embedded):
    """Opens a page as a new visitor. A script error or console error in it fails the test.

    `allow_errors` is a pattern for the console errors that the test means to cause, such as "404".
    `permissions=["notifications"]` opens it in the whole of Chromium, as the shell has none.
    Otherwise the service worker is blocked, since `page.route` can't see what it fetches.
    """
    contexts, errors = [], []

    def open_page(size="phone", *, allow_errors=None, **options):
        def on_console(message):
            text = f"{message.text} ({message.location['url']})"
            if message.type == "error" and not (allow_errors and re.search(allow_errors, text)):
                errors.append(text)

        notifies = "notifications" in options.get("permissions", [])
        chosen = launch(programs.chromium()) if notifies else browser
        usual = {"base_url": embedded.url, "service_workers": "allow" if notifies else "block"}
        context = chosen.new_context(**usual | SIZES[size] | options)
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

    def axe(page, **options):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        results = AxeResults({"violations": page.evaluate(VIOLATIONS, options)})
        assert results.violations_count == 0, results.generate_report()

    return axe
