"""Friends who come late, change places and go home."""

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import tap


def chair(page, side):
    return page.locator(f".chair[data-side={side}]")


def test_a_third_comes_late_partners_change_and_two_play_again_without_the_other(open_page, axe):
    host, friend, late = open_page(), open_page(), driver.set_up(open_page())
    link = driver.host_table(host, hands=2)
    driver.set_up(friend).goto(link)
    expect(host.locator(".advice")).to_contain_text("has the link open")
    friend.get_by_label("Your name").fill("Bo")
    driver.sit(friend, "west")
    expect(chair(host, "west")).to_contain_text("Bo")
    chair(host, "west").tap()
    chair(host, "north").tap()
    expect(chair(friend, "north")).to_contain_text("You")
    tap(host, "Start")

    late.goto(link)
    tap(late, "Take a seat")
    late.get_by_label("Your name").fill("Cy")
    late.get_by_role("button", name="Partner").first.tap()
    expect(late.locator(".prompt")).to_contain_text("You join at the next deal")
    expect(host.locator(".seat[data-side=west]")).to_contain_text("Next: Cy")
    driver.finish(host, friend, late)
    expect(late.locator(".seat[data-side=south]")).to_contain_text("You")

    tap(host, "Add friend")
    tap(host, "Add as a friend: Cy")
    expect(host.get_by_role("dialog")).to_contain_text("Friend request sent")
    tap(late, "Play again")
    expect(late.locator(".standing")).to_contain_text("Waiting for")
    tap(host, "Move seats")
    chair(host, "west").tap()
    axe(host)
    chair(host, "north").tap()
    tap(host, "Done")
    expect(late.locator(".standing")).to_contain_text("press Play again once more")
    expect(host.locator(".standing")).to_contain_text("you partner Cy")

    driver.follow(friend, "Home")
    expect(host.locator(".standing")).to_contain_text("Bo has gone, so a bot will take that seat")
    expect(host.locator(".seat", has_text="Bo").filter(has_text="Gone")).to_have_count(1)
    for page in (host, late):
        tap(page, "Play again")
    expect(host.locator(".result.final")).to_have_count(0)
    expect(host.locator(".seat[data-side=north]")).to_contain_text("Cy")
    expect(host.locator(".seat[data-side=west] .tags")).to_have_text("Bot")

    friend.goto(link)
    tap(friend, "Sit back down")
    expect(host.locator(".seat[data-side=west]")).to_contain_text("Next: Bo")
