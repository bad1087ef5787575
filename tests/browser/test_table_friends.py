import re

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import rename, tap


def test_two_friends_play_a_hand_and_one_reloads_in_mid_trick(open_page):
    host, friend = open_page(), open_page()
    driver.join(friend, driver.host_table(host), "west")
    expect(friend.get_by_role("button", name="Start")).to_have_count(0)
    host.get_by_role("button", name="Start").tap()

    page = driver.play_together([host, friend], lambda page: driver.cards(page, ".trick"))
    before = driver.cards(page), driver.cards(page, ".trick"), driver.score(page)
    page.evaluate("localStorage['euchre.settings'] = JSON.stringify({speed: 'slow'})")
    page.reload()
    page.wait_for_selector(".board")
    assert (driver.cards(page), driver.cards(page, ".trick"), driver.score(page)) == before
    page.get_by_role("button", name="Settings").tap()
    page.get_by_role("radio", name="Instant").check()
    page.get_by_role("button", name="Close").tap()

    driver.play_together([host, friend], lambda page: driver.shows(page, ".result"))
    for player in (host, friend):
        expect(player.get_by_role("log")).to_contain_text(re.compile("points? for"))
    assert driver.score(host) == driver.score(friend)[::-1]
    assert sum(driver.score(page)) > sum(before[2])


def test_a_spectator_sees_the_match_begin_and_no_hand(open_page):
    host, watcher = open_page(), driver.set_up(open_page())
    watcher.goto(driver.host_table(host))
    expect(watcher.get_by_text("Tap an open seat")).to_be_visible()
    host.get_by_role("button", name="Start").tap()

    expect(watcher.get_by_text("Watching")).to_be_visible()
    assert driver.shows(watcher, ".hand .back")
    assert driver.cards(watcher, ":is(.hand, .held)") == []
    expect(watcher.get_by_role("button", name="Hint")).to_have_count(0)


def test_a_new_name_reaches_the_table_as_text_and_twins_are_told_apart(open_page):
    host, friend = open_page(), open_page()
    driver.join(friend, driver.host_table(host))
    rename(host, "<b>Pat")
    expect(friend.locator(".chair[data-side=south]")).to_contain_text("<b>Pat")

    rename(friend, "<b>Pat")
    names = host.locator(".chair:not([data-kind=open]) bdi")
    expect(names).to_contain_text(["<b>Pat", "<b>Pat"])
    assert len(set(names.all_inner_texts())) == 2


def test_a_refused_name_stays_in_its_box_with_the_reason(open_page):
    page = open_page(allow_errors="400")
    driver.host_table(page)
    rename(page, "Pat" * 50)
    expect(page.get_by_role("alert")).not_to_be_empty()
    expect(page.get_by_label("Your name", exact=True)).to_have_value("Pat" * 50)

    friend = open_page(allow_errors="400")
    friend.goto(page.url)
    friend.get_by_label("Your name").fill("Pat" * 50)
    friend.locator(".chair[data-side=north]").tap()
    expect(friend.locator(".name-field").get_by_role("alert")).not_to_be_empty()
    driver.sit(friend, "north")


def test_three_friends_and_a_bot_play_through_a_drop_out_to_a_rematch(open_page, axe):
    host, by_link, by_code = open_page(), open_page(), driver.set_up(open_page())
    line = driver.Line(by_link)
    driver.join(by_link, driver.host_table(host, hands=4), "north")
    rename(by_link, "Zoë")
    by_code.goto("/")
    by_code.get_by_label("Table code").fill(host.locator(".code").inner_text())
    tap(by_code, "Join")
    driver.sit(by_code, "west")
    tap(host, "Start")
    everyone = [host, by_link, by_code]
    driver.play_together(everyone, lambda page: driver.cards(page, ".trick"))

    line.down = True
    line.socket.close()
    zoe = host.locator(".seat[data-side=north]")
    expect(zoe).to_contain_text("Away")
    expect(zoe).to_contain_text("Bot playing", timeout=60_000)
    expect(host.get_by_role("log")).to_contain_text("A bot is standing in for Zoë")
    score = sum(driver.score(host))
    driver.play_together([host, by_code], lambda page: sum(driver.score(page)) > score)

    line.down = False
    line.socket.close()
    expect(zoe).not_to_contain_text("Bot playing")
    driver.finish(*everyone)
    assert driver.score(host) == driver.score(by_link) == driver.score(by_code)[::-1]

    verdict = by_link.locator(".result h2").inner_text()
    tap(host, "Swap partners")
    expect(host.locator(".standing")).not_to_contain_text("you partner Zoë")
    assert by_link.locator(".result h2").inner_text() == verdict
    tap(host, "Play again")
    expect(host.locator(".standing")).to_contain_text("Waiting for")
    assert driver.layout_faults(host) == []
    axe(host)
    for page in (by_link, by_code):
        tap(page, "Play again")
    for page in everyone:
        expect(page.locator(".result.final")).to_have_count(0)
    expect(zoe).not_to_contain_text("Zoë")


def test_the_host_sets_a_bot_shows_the_qr_code_and_removes_a_player(open_page, axe):
    host, friend = open_page(), open_page()
    driver.join(friend, driver.host_table(host), "west")
    host.locator(".chair[data-side=north]").tap()
    tap(host, "Hard bot")
    expect(friend.locator(".chair[data-side=north]")).to_contain_text("Hard bot")

    tap(host, "QR code")
    expect(host.get_by_role("img", name="QR code")).to_have_js_property("complete", True)
    assert host.get_by_role("img", name="QR code").evaluate("picture => picture.naturalWidth")
    axe(host)
    tap(host, "Close")

    host.locator(".chair[data-side=west]").tap()
    tap(host, "Remove")
    host.get_by_role("dialog").get_by_role("button", name="Remove").tap()
    expect(friend.locator(".advice")).to_contain_text("The host removed you")
    expect(friend.get_by_text("Sit here")).to_have_count(0)
    assert driver.layout_faults(host) == []
    tap(host, "Undo")
    driver.sit(friend, "west")

    host.locator(".chair[data-side=west]").tap()
    tap(host, "Remove")
    tap(friend, "Leave")
    expect(host.get_by_role("dialog")).to_contain_text("has left the table, so nobody was removed")
    tap(host, "Close")
    tap(host, "Options")
    host.get_by_role("switch", name="Lock the table").tap()
    axe(host)
    tap(host, "Close")
    tap(host, "Leave")
    expect(host.get_by_role("dialog")).to_contain_text("links that you have sent stop working")
    tap(host, "Stay")
    tap(host, "Start")
    expect(host.locator(".board")).to_be_visible()
    friend.goto(host.url)
    expect(friend.locator(".prompt")).to_contain_text("The host has locked this table")
