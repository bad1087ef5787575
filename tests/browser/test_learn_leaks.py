import re

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import follow, tap
from tests.browser.looks import check_page

# Three times, they took their partner along with the five highest hearts.
MISTAKES = """
from django.utils import timezone
from euchre_site.learn.models import ReviewedPart
from tables.models import Match
match, now = Match.objects.get(tenures__player=PLAYER), timezone.now()
part = ReviewedPart.objects.create(player_id=PLAYER, match=match, ended_at=now, hands=40)
situation = dict(hand="JH,JD,AH,KH,QH", upcard="9H", seat="0", dealer="0", moves="pass,pass,pass")
for seq, puzzle in enumerate(["unchecked", "none", "none"]):
    part.mistakes.create(
        seq=seq, hand=1, kind="missed_loner", cost=2, situation=situation,
        player_id=PLAYER, move="call H", best="call H alone", puzzle=puzzle,
    )
"""


def test_a_guest_sees_a_leak_and_solves_one_of_its_mistakes(open_page, axe, embedded):
    page = driver.play_now(open_page())
    driver.await_choice(page)
    page.goto("/leaks/")
    expect(page.get_by_label("0 reviewed, 40 to go")).to_be_visible()
    name = page.get_by_role("heading", level=1).inner_text()
    player = re.search(r"/players/(\d+)/", page.url)[1]
    seeded = embedded.manage("shell", "-c", MISTAKES.replace("PLAYER", player))
    assert seeded.returncode == 0, seeded.stderr

    # A visit has a worker check the puzzle, and a later one shows it.
    for _ in range(200):
        if "waiting as a puzzle" in page.request.get(page.url).text():
            break
        page.wait_for_timeout(300)
    page.reload()
    expect(page.get_by_role("heading", name="Missing loners")).to_be_visible()
    page.get_by_text("From your matches").tap()
    expect(page.get_by_role("link", name="Analyze", exact=True)).to_have_count(2)
    check_page(page, axe, name)

    follow(page, "Try your mistakes again")
    page.wait_for_selector(".puzzle:not([data-settling])")
    tap(page, "Pick it up alone")
    expect(page.get_by_role("heading", name="That’s right")).to_be_visible()
    page.wait_for_selector(".puzzle:not([data-settling])")
    follow(page, "Done")
    expect(page.get_by_text("You have solved 1.")).to_be_visible()
    check_page(page, axe, "Your own mistakes")
