from uuid import uuid4

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import tap
from tests.browser.test_table_chat import open_chat, say, two_friends


def test_a_guest_who_logs_in_from_another_tab_finds_the_table_at_their_seat(open_page):
    username, elsewhere = f"ada{uuid4().hex[:6]}", open_page()
    driver.sign_up(elsewhere, username)
    # The table's tab may ask who it is before the other has its new cookie.
    host, friend = open_page(), open_page(allow_errors="401")
    driver.join(friend, driver.host_table(host))
    tap(host, "Start")
    expect(friend.locator(".hand [data-face]")).to_have_count(5)
    friend.evaluate("window.beforeLogin = true")

    tab = friend.context.new_page()
    tab.goto("/account/login/")
    tab.get_by_label("Username or email").fill(username)
    tab.locator("[type=password]").fill("right bower 11")
    tap(tab, "Log in")

    expect(host.get_by_text(f"logged in as {username}.").first).to_be_attached()
    friend.wait_for_function("() => !window.beforeLogin")
    expect(friend.get_by_label("Your cards").locator("[data-face]").first).to_be_visible()
    expect(host.locator(".tag.absent")).to_have_count(0)


def test_look_alikes_are_numbered_in_their_chairs_and_in_chat(open_page):
    host, friend = two_friends(open_page)
    driver.rename(host, "Ada")
    driver.rename(friend, "\u0410d\u0430")
    expect(host.locator(".chair", has_text="\u0410d\u0430 (2)").first).to_be_visible()
    open_chat(host)
    open_chat(friend)
    say(host, "Which am I?")
    expect(friend.locator(".chat-log")).to_contain_text("Ada (1)")
