from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import tap
from tests.support.client import Client


def open_table(server):
    with Client(server.url) as ada:
        return f"/t/{ada.make_table(['me', 'open', 'open', 'open'])}/"


def test_a_stranger_whose_first_answer_is_lost_is_one_guest_who_picks_a_face_and_sits(
    open_page, embedded
):
    page, lost = open_page(allow_errors="ERR_FAILED"), []

    def lose_the_answer(route):
        headers = route.request.all_headers()
        headers = {name: headers[name] for name in ("cookie", "x-csrftoken")}
        with Client(embedded.url, None) as same_browser:
            session = same_browser.post("/guest/", headers=headers).cookies["sessionid"]
            me = same_browser.get("/api/v1/me/", headers={"Cookie": f"sessionid={session}"})
        lost.append(me.json())
        route.abort()

    page.route("**/guest/", lose_the_answer, times=1)
    page.goto(open_table(embedded))
    tap(page, "Your face")
    page.get_by_role("radio").nth(6).check()
    tap(page, "Save")
    driver.sit(page, "north")
    expect(page.locator(".chair[data-side=north] .face")).to_have_attribute("data-portrait", "7")
    assert lost == [page.request.get("/api/v1/me/").json()]


def test_a_stranger_is_told_of_blocked_cookies_and_of_the_limit_on_guests(open_page, embedded, axe):
    table = open_table(embedded)
    page = open_page()
    page.add_init_script("Object.defineProperty(document, 'cookie', {get: () => ''})")
    page.goto(table)
    expect(page.get_by_role("alert")).to_contain_text("blocking cookies")
    axe(page)

    page = open_page(allow_errors="429")
    refusal = {"code": "rate_limited", "message": "Too many new guests."}
    page.route("**/guest/", lambda route: route.fulfill(status=429, json=refusal), times=1)
    page.goto(table)
    expect(page.get_by_role("alert")).to_contain_text(refusal["message"])
    tap(page, "Try again")
    driver.sit(page, "north")
