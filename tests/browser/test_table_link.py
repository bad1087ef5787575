import json

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import CARD_CHOICES, Line


def at_my_card(page):
    line = Line(page)
    driver.play_until(driver.play_now(page), f"[data-phase=play] {CARD_CHOICES}")
    return line, page.locator(CARD_CHOICES).first.get_attribute("data-card")


def test_a_card_played_as_the_connection_drops_counts_once_it_mends(open_page):
    page = open_page()
    line, card = at_my_card(page)
    line.dead = True
    driver.choose(page)
    assert card in driver.cards(page, ".trick")
    line.socket.close()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()

    line.dead = False
    line.states.clear()
    line.socket.close()
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    driver.await_choice(page)
    assert any(f'"move":"play {card}"' in state for state in line.states)


def test_a_link_that_falls_silent_is_noticed_and_replaced(open_page):
    page = open_page()
    page.clock.install()
    line, _ = at_my_card(page)
    held = driver.cards(page)
    line.dead = True
    page.clock.run_for(19_000)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()

    line.dead = False
    page.clock.run_for(9_000)
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    assert driver.cards(page) == held


def test_an_old_state_is_ignored_unless_the_server_itself_has_gone_back(open_page):
    page = open_page()
    line, _ = at_my_card(page)
    held = driver.cards(page)
    version = json.loads(line.states[-1])["table"]["version"]
    old = {"type": "changes", "table": {"version": version - 1}, "view": {"legal": []}}
    line.socket.send(json.dumps(old))
    line.socket.send(json.dumps({"type": "error", "code": "unavailable", "message": "After it."}))

    expect(page.locator(".prompt")).to_have_text("After it.")
    assert driver.cards(page) == held
    assert driver.shows(page, CARD_CHOICES)

    # A page that is ahead of the server when it reconnects, as after a restore, starts afresh.
    ahead = {"type": "changes", "table": {"version": version + 1000}, "view": {"legal": []}}
    line.socket.send(json.dumps(ahead))
    expect(page.locator(CARD_CHOICES)).to_have_count(0)
    with page.expect_navigation():
        line.socket.close()
    page.wait_for_selector(CARD_CHOICES)
    assert driver.cards(page) == held


def test_a_background_tab_keeps_up_and_its_title_says_whose_turn_it_is(open_page):
    page = open_page()
    driver.host_table(page, speed="slow")
    # With its timers stopped, only a page that queues nothing can reach the player's turn.
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true}); setTimeout = () => 0")
    page.get_by_role("button", name="Start").tap()

    expect(page).to_have_title("Your turn! Table · Euchre Hall")
    assert driver.shows(page, driver.CHOICES)
