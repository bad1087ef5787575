from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.looks import check_page

SMALLEST = {"width": 320, "height": 568}
HAND = ["jack of hearts", "jack of diamonds", "ace of hearts", "queen of hearts", "ace of clubs"]


def tap(page, name, part="#work"):
    """Controls that have only just appeared take no taps."""
    expect(page.locator("#analyzer")).not_to_have_attribute("data-settling", "")
    page.locator(part).get_by_role("button", name=name).tap()


def points(page):
    rows = page.locator(".choice").all()
    return {
        row.locator("h3").inner_text().removesuffix(" Best"): row.locator(".worth b").inner_text()
        for row in rows
    }


def test_a_hand_is_entered_shared_opened_elsewhere_changed_and_dealt(open_page, axe):
    page = open_page(viewport=SMALLEST, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/analyze/")
    expect(page.get_by_role("button", name="9 of diamonds")).to_be_in_viewport(ratio=1)
    for card in HAND:
        tap(page, card)
    tap(page, "jack of hearts")
    expect(page.get_by_role("alert")).to_contain_text("jack of hearts is in your hand")
    expect(page.locator(".notice")).to_be_in_viewport(ratio=1)
    tap(page, "9 of hearts")
    tap(page, "Second seat")
    expect(page.locator("#asking")).to_have_text("Order it up alone", timeout=120_000)
    expect(page.locator("#asking")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-best] .odds")).to_contain_text("March")
    worth = points(page)
    assert list(worth) == ["Order it up alone", "Order it up", "Pass"]
    tap(page, "Share")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")

    friend = open_page(viewport=SMALLEST, reduced_motion="reduce")
    driver.set_up(friend)
    friend.goto(link)
    expect(friend.locator("#asking")).to_have_text("Order it up alone")
    assert points(friend) == worth
    tap(friend, "Turned card", "#felt")
    tap(friend, "9 of spades")
    expect(friend.locator(".compared")).to_contain_text(
        "That changes it. Before, with the 9 of hearts turned up, the best was to order it up"
    )
    expect(friend.locator(".choice", has_text="alone")).to_contain_text(
        f"from {worth['Order it up alone']}"
    )
    check_page(friend, axe, "Analyze a hand")
    friend.go_back()
    expect(friend).to_have_url(link)
    expect(friend.locator("#asking")).to_have_text("Order it up alone")

    tap(friend, "Deal me this hand")
    driver.await_choice(friend)
    assert sorted(driver.cards(friend)) == ["AC", "AH", "JD", "JH", "QH"]
    driver.play_until(friend, ".result")
    expect(friend.get_by_role("region", name="End of the hand")).to_be_visible()
    driver.follow(friend, "Back to the analyzer")
    expect(friend.locator("#asking")).to_have_text("Order it up alone")


def test_a_revoke_in_a_link_is_put_right_where_it_is_though_the_signal_is_lost(open_page, axe):
    page = open_page(allow_errors="ERR_INTERNET_DISCONNECTED")
    moves = "pass,call+H,play+AS,play+AC,play+9S,play+KS"
    page.goto(f"/analyze/?hand=JH,AH,9H,AC,TS&upcard=KH&seat=0&dealer=2&moves={moves}")
    expect(page.get_by_role("alert")).to_have_text(
        "The ace of clubs can’t have been played here. You must follow spades."
    )
    expect(
        page.locator(".step[data-wrong]").get_by_role("img", name="ace of clubs")
    ).to_be_visible()
    axe(page)

    page.context.set_offline(True)
    tap(page, "Play the 10 of spades")
    expect(page.get_by_text("No signal. Nothing you entered is lost")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#asking")).to_have_text("What did the player on your right lead?")
    tap(page, "9 of clubs")
    expect(page.locator("#asking")).to_have_text("What did you play?")
    assert page.url.endswith(moves.replace("AC", "TS") + ",play+9C")


def test_a_hand_held_in_a_game_without_hints_is_neither_analyzed_nor_offered_to_deal(open_page):
    page = open_page(allow_errors="403")
    driver.host_table(page)
    driver.tap(page, "Start")
    driver.await_choice(page)
    hand = driver.cards(page)[:5]
    upcard = next(card for card in ("9S", "TS", "JS", "QS", "KS", "AS") if card not in hand)
    page.goto(f"/analyze/?hand={','.join(hand)}&upcard={upcard}&seat=0&dealer=3")
    expect(page.get_by_role("alert")).to_contain_text("in a game without hints")
    expect(page.get_by_role("button", name="Deal me this hand")).to_be_hidden()
