import re

from playwright.sync_api import expect

from euchre_site.web.templatetags.numbers import signed
from tests.browser import driver
from tests.browser.driver import follow, tap
from tests.browser.looks import check_page


def test_a_match_is_reviewed_and_tried_again_and_then_the_daily_deals_are_played(open_page, axe):
    page = driver.play_now(open_page(reduced_motion="reduce"), "medium")
    driver.skip_to_the_result(page)
    follow(page, "Review")
    expect(page.get_by_role("heading", name="Your costliest")).to_be_visible(timeout=120_000)
    check_page(page, axe, "Review")
    held = page.locator(".scene").first.locator(".in-hand .playing-card").count()

    drawn = "all => all.every(use => document.querySelector(use.getAttribute('href')))"
    assert page.locator(".scene use").evaluate_all(drawn)

    follow(page, "Back to the table")
    follow(page, "Review")
    follow(page, "See it")
    follow(page, "Close the replay")
    expect(page.locator(".mistake:target")).to_be_in_viewport()
    follow(page, "See it")
    expect(page.locator(".prompt")).to_contain_text(re.compile(r"You \w+ed.*\. Better"))
    assert len(cards := driver.cards(page)) == held
    tap(page, "The coach")
    expect(page.get_by_role("dialog")).to_contain_text("cost")
    axe(page)
    tap(page, "Try it again")
    expect(page.get_by_text("Second try", exact=True)).to_be_visible()
    driver.await_choice(page)
    assert driver.cards(page) == cards
    driver.play_until(page, ".result")
    follow(page, "Compare the two tries")
    check_page(page, axe, "The two tries")
    follow(page, "Back to the review")
    expect(page.locator(".mistake:target")).to_be_in_viewport()

    driver.sign_up(page, "Walter")
    follow(page, "Daily")
    tap(page, "Play the deals")
    expect(page.get_by_text("Hand 1 of 8")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    driver.skip_to_the_result(page)
    us, them = driver.score(page)
    follow(page, "See the board")
    expect(page.locator(".own")).to_contain_text("Walter (you)")
    expect(page.locator(".own")).to_contain_text(signed(us - them))
    assert "against Hard" in page.get_by_label("Share it").input_value()
    check_page(page, axe, "Daily deals")
