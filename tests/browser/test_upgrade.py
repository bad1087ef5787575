"""Pages that were left open while the site was upgraded."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.driver import CHOICES, Line, cards, play_now, set_up
from tests.release.capture import PASSWORD
from tests.release.restore import STORED, expected_of, server_with
from tests.support.client import Client, finished

# Presses whatever the page offers, as it comes.
KEEP_PLAYING = f"""setInterval(() => {{
  const choices = [...document.querySelectorAll("{CHOICES}")];
  (choices.find((each) => each.textContent.trim() === "Pass") ?? choices[0])?.click();
}}, 50)"""


def test_a_table_page_from_the_first_release_plays_on_with_its_pictures(open_page):
    folder = STORED / "0.1-postgres"
    expected, server = expected_of(folder), server_with(folder)
    with ZipFile(folder / "table-page.zip") as files:
        files.extractall(server.folder / "data")
        files.extract("table.html", server.folder / "data" / "static")
    with server, Client(server.url, None) as friend:
        page = set_up(open_page(base_url=server.url))
        page.goto("/account/login/")
        page.locator("[name=login]").fill("Zoë")
        page.locator("[name=password]").fill(PASSWORD)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        fetched = []
        page.on("response", lambda answer: fetched.append((answer.url, answer.status)))
        page.goto("/static/table.html")
        page.evaluate(KEEP_PLAYING)

        friend.headers["Authorization"] = f"Bearer {expected['tokens'][1]}"
        socket = friend.connect(expected["table"])
        while not finished(
            socket.wait_for(lambda state: finished(state) or state["view"]["legal"])
        ):
            socket.move(socket.view["legal"][0])
        expect(page.locator(".result.final")).to_be_visible()
        page.close()
    assert {status for url, status in fetched if "/img/courts/" in url} == {200}


def test_a_page_reloads_itself_after_an_upgrade_and_after_nothing_else(open_page):
    page = open_page()
    line = Line(page)
    play_now(page)
    page.wait_for_selector(CHOICES)
    held = cards(page)
    page.evaluate("window.stale = true")
    with page.expect_response("**/build/") as asked:
        line.socket.close()
    assert asked.value.text() == page.locator("html").get_attribute("data-build")

    page.clock.install()
    page.clock.run_for(5000)
    assert page.evaluate("window.stale")

    page.route("**/build/", lambda route: route.fulfill(body="a later one"))
    with page.expect_navigation():
        line.socket.close()
    page.wait_for_selector(CHOICES)
    assert not page.evaluate("window.stale") and cards(page) == held


def test_a_page_does_not_reload_over_what_is_being_typed(open_page):
    page = open_page()
    page.clock.install()
    page.goto("/account/signup/")
    page.route("**/build/", lambda route: route.fulfill(body="a later one"))
    page.get_by_label("Username").fill("Marge")
    with page.expect_request_finished(lambda request: "/build/" in request.url):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for _ in range(3):
        page.clock.run_for(5000)
    expect(page.get_by_label("Username")).to_have_value("Marge")
    with page.expect_navigation():
        page.get_by_label("Username").clear()
