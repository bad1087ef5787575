from urllib.parse import urlsplit

from playwright.sync_api import expect

from bots.puzzles import shipped
from tests.browser.looks import SMALL_TARGETS, assert_fits, check_page


def posed(page):
    """The puzzle on the page, once it takes taps."""
    page.wait_for_load_state()
    page.keyboard.press("Shift")  # Ends the pause against a double tap, which saves waiting.
    expect(page.locator(".puzzle:not([data-settling])")).to_be_visible()
    assert_fits(page)
    assert page.evaluate(SMALL_TARGETS) == []
    return shipped()[urlsplit(page.url).path.split("/")[2]]


def choose(page, move, verdict):
    page.locator(f'button[value="{move}"]').tap()
    expect(page.get_by_role("heading", name=verdict)).to_be_in_viewport()


def go_on(page):
    posed(page)
    page.get_by_role("link", name="Next puzzle").tap()
    expect(page.locator(".verdict")).to_have_count(0)


def test_a_new_guest_solves_five_puzzles_and_fails_one_on_a_phone(open_page, axe):
    page, seen, rating = open_page("phone"), set(), 1500
    page.goto("/puzzles/")
    check_page(page, axe, "Puzzles")
    page.get_by_role("link", name="Solve a puzzle").tap()
    for streak in range(1, 6):
        puzzle = posed(page)
        seen.add(puzzle.id)
        choose(page, puzzle.answers[0], "That’s right")
        expect(page.locator(".reason")).to_have_text(puzzle.reason)
        expect(page.locator("#streak")).to_have_text(str(streak))
        before, rating = rating, int(page.locator("#rating").inner_text())
        assert rating > before
        go_on(page)

    puzzle = posed(page)
    assert len(seen | {puzzle.id}) == 6
    axe(page)
    choose(page, min(puzzle.points, key=puzzle.points.get), "Not this time")
    fallen = page.locator("#rating").inner_text()
    assert int(fallen) < rating
    page.reload()
    expect(page.locator("#rating")).to_have_text(fallen)
    expect(page.locator("#streak")).to_have_text("0")
    expect(page.locator(".choices tbody tr")).to_have_count(len(puzzle.points))
    check_page(page, axe, page.get_by_role("heading", level=1).inner_text())
