from playwright.sync_api import expect

from tests.browser import driver


def test_a_match_passes_the_check_until_one_card_or_the_secret_is_changed(open_page, axe):
    page = open_page()
    driver.host_table(page, hands=2)
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    driver.tap(page, "Start")
    driver.hurry_to_the_end(page)
    page.get_by_role("link", name="Check the deals").tap()
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("These deals were fair")
    expect(verdict.get_by_role("img", name="Passed")).to_have_count(3)
    expect(verdict).to_contain_text("the seal that this browser saw")
    axe(page)

    def reload_with(change):
        def answer(route):
            record = route.fetch().json()
            change(record)
            route.fulfill(json=record)

        page.route("**/api/v1/matches/*/", answer, times=1)
        page.reload()
        expect(verdict).to_contain_text("This match fails the check")

    def change_a_card(record):
        hand = record["hands"][1]
        hand["hands"][0][0], hand["kitty"][0] = hand["kitty"][0], hand["hands"][0][0]

    reload_with(change_a_card)
    expect(verdict.locator("li[data-passed=false]")).to_contain_text(["hand 2 "])
    expect(verdict.get_by_role("img", name="Failed")).to_be_visible()
    reload_with(lambda record: record["shuffle"].update(secret="0" * 64))
    expect(verdict).to_contain_text("does not fit the seal")

    driver.follow(page, "Score sheet")
    driver.follow(page, "Back to the table")
    expect(page.locator(".board")).to_be_visible()
