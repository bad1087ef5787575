import re

from playwright.sync_api import expect

from tests.browser import driver


def rename(page, name):
    page.get_by_role("button", name="Change name").click()
    page.get_by_label("Your name", exact=True).fill(name)
    page.get_by_role("button", name="Save").click()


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
        expect(player.get_by_role("log")).to_contain_text(re.compile("points? to"))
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
    names = host.locator("div.chair bdi")
    expect(names).to_contain_text(["<b>Pat", "<b>Pat"])
    assert len(set(names.all_inner_texts())) == 2


def test_a_refused_name_stays_in_its_box_with_the_reason(open_page):
    page = open_page(allow_errors="400")
    driver.host_table(page)
    rename(page, "Pat" * 50)
    expect(page.get_by_role("alert")).not_to_be_empty()
    expect(page.get_by_label("Your name", exact=True)).to_have_value("Pat" * 50)
