"""Two couples make a club, and come back to it the next Sunday with no password."""

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import follow, tap
from tests.browser.looks import check_page

PASTED = "Name\n1. Olson, Walt\n\n2. Sue Ray 515-555-0101\n3. Sue Ray"
# Clockwise, so partners are two apart.
SEATS = ["Marge Olson", "Sue Ray", "Walt Olson", "Bob Ray"]
A_WEEK_PASSES = """
import time
from datetime import timedelta
from django.db.models import F
from tables.models import Table
# The server would write over the change, until everyone has gone and nothing more is due.
idle = Table.objects.filter(code="{}", due_at__gt=F("paused_at") + timedelta(days=1))
while not idle.update(changed_at=F("changed_at") - timedelta(weeks=1)):
    time.sleep(0.1)
"""


def make_club(page, axe):
    """Gives the three personal links, by name."""
    page.goto("/clubs/new/")
    page.get_by_label("Club name").fill("Sunday Euchre")
    page.get_by_label("Your name").fill("Marge Olson")
    tap(page, "Start the club")
    follow(page, "Add names")
    page.get_by_label("Names, one on each line").fill(PASTED)
    tap(page, "Check the names")
    expect(page.get_by_label("Name 2")).to_have_value("Walt Olson")
    expect(page.get_by_text("This name is here 2 times")).to_have_count(2)
    page.get_by_label("Name 4").fill("Bob Ray")
    tap(page, "Add them and make links")
    check_page(page, axe, "Personal links")
    boxes = {name: page.get_by_label(f"Link for {name}", exact=True) for name in SEATS[1:]}
    links = {name: box.input_value() for name, box in boxes.items()}
    page.reload()
    expect(boxes["Bob Ray"]).to_have_value(links["Bob Ray"])
    follow(page, "Done")
    return links


def copy_seats_and_notebook(page):
    follow(page, "Usual seats")
    for seat, name in enumerate(SEATS):
        page.locator(f"[name=seat_{seat}]").select_option(label=name)
    tap(page, "Save seats")
    follow(page, "old notebook")
    # The form offers each usual pair in turn.
    for won, lost in (("212", "198"), ("198", "212")):
        page.get_by_label("Matches won").fill(won)
        page.get_by_label("Matches lost").fill(lost)
        tap(page, "Save this pair")
        expect(page.get_by_role("row", name=f"{won} {lost}")).to_be_visible()
    follow(page, "Sunday Euchre")


def open_link(page, name, link):
    driver.set_up(page).goto(link, wait_until="commit")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Continue as {name}?")
    tap(page, f"Continue as {name}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sunday Euchre")
    return page


def test_two_couples_first_and_second_sunday(open_page, embedded, axe):
    marge = driver.set_up(open_page())
    links = make_club(marge, axe)
    club = marge.url
    copy_seats_and_notebook(marge)
    pages = {name: open_link(open_page(), name, link) for name, link in links.items()}
    pages["Marge Olson"] = marge

    tap(pages["Bob Ray"], "Play")
    expect(pages["Bob Ray"].locator(".advice")).to_contain_text("dealt when four have come")
    for name in ("Walt Olson", "Sue Ray", "Marge Olson"):
        tap(pages[name], "Play")
        pages[name].wait_for_selector(".chair, .board")
    for seat, name in enumerate(SEATS):
        for step, side in enumerate(("west", "north", "east"), 1):
            neighbor = pages[name].locator(f".seat[data-side={side}]")
            expect(neighbor).to_contain_text(SEATS[(seat + step) % 4])
    last_table = marge.url
    for page in pages.values():
        page.goto("about:blank")
    aged = embedded.manage("shell", "-c", A_WEEK_PASSES.format(last_table.split("/")[4]))
    assert aged.returncode == 0, aged.stderr

    tablet = open_link(open_page(), "Sue Ray", links["Sue Ray"])
    expect(tablet.get_by_role("row", name="Marge Olson and Walt Olson 212 198")).to_be_visible()
    tablet.goto(links["Sue Ray"], wait_until="commit")
    expect(tablet).to_have_url(club)
    tap(tablet, "Play")
    expect(tablet.locator(".chair[data-side=west]")).to_contain_text("Sue Ray")
    assert tablet.url != last_table
    marge.goto("/")
    tap(marge, "Play")
    expect(tablet.locator(".chair[data-side=south]")).to_contain_text("Marge Olson")
