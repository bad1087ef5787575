import re

from playwright.sync_api import expect

from euchre_site.learn.lessons.course import LESSONS
from euchre_site.learn.lessons.staging import stage
from tests.browser import driver
from tests.browser.looks import check_page

SCORED = re.compile(r"named trump and took .* points?\.$")


def plain(text):
    return re.sub("[*♠♥♣♦]", "", text)


def click(control):
    """As a script, which need not wait for each new choice to settle."""
    control.dispatch_event("click", {"detail": 1})


def control_for(page, stop, choice):
    if choice is None:
        return page.locator(".go-on[data-choice]")
    if "answers" in stop or choice == "pass":
        return page.locator(".bids .bid", has_text=choice)
    if not choice.startswith("call"):
        return page.locator(f".hand [data-card='{choice[-2:]}']")
    if choice.endswith("alone"):
        driver.settle(page)
        page.get_by_role("switch", name="Go alone").check()
    return page.locator(f".bid.call:has([data-suit={choice.split()[1]}])")


def go_through(page, scenes, at_each=lambda stop: None):
    for scene in scenes:
        for stop in stage(scene)["stops"]:
            expect(page.locator(".coach")).to_contain_text(plain(stop["text"]))
            at_each(stop)
            if wrong := [each for each in stop.get("replies", ()) if "alone" not in each]:
                click(control_for(page, stop, wrong[0]))
                expect(page.locator(".coach")).to_contain_text(plain(stop["replies"][wrong[0]]))
                at_each(stop)
            click(control_for(page, stop, stop.get("right")))


def test_a_new_guest_goes_through_every_lesson_into_the_coached_game(open_page, axe):
    page = driver.set_up(open_page(reduced_motion="reduce"))
    page.goto("/")
    driver.follow(page, "Learn the game")
    check_page(page, axe, "Learn euchre")
    driver.follow(page, "Start the first lesson")

    # With a finger, once: a card too soon, a card that isn't allowed, and one that would lose.
    coach = page.locator(".coach")
    driver.press(page, page.locator(".hand [data-card=AC]"), force=True)
    expect(coach).to_contain_text("No card yet")
    for _ in "12":
        driver.press(page, page.get_by_role("button", name="Next"))
    expect(coach).to_contain_text("Tap the card that wins")
    for card, reply in [("KD", "You must follow clubs"), ("9C", "lower than Walt’s king")]:
        driver.press(page, page.locator(f".hand [data-card='{card}']"), force=True)
        expect(coach).to_contain_text(reply)
    assert len(driver.cards(page)) == 5 and driver.layout_faults(page) == []
    axe(page)
    page.reload()

    for number, lesson in enumerate(LESSONS, 1):
        with driver.unpainted(page):
            if lesson.slug == "bowers":
                with page.expect_response(lambda response: response.status == 204):
                    go_through(page, lesson.scenes[:1])
                page.reload()
            go_through(page, lesson.scenes[lesson.slug == "bowers" :])
        expect(coach).to_contain_text(f"Lesson {number} done!")
        with page.expect_navigation():
            click(page.locator("a.go-on"))

    check_page(page, axe, "Your coached game")
    driver.tap(page, "Deal the cards")
    driver.play_until(page, ".go-on")
    taker = page.locator(".trick [data-takes] .visually-hidden").text_content().rstrip(":")
    expect(coach).to_contain_text(re.compile(f"^{taker} takes? it for (us|them)\\. .*trump"))
    said = coach.inner_text()
    page.reload()
    expect(coach).to_have_text(said)
    assert driver.layout_faults(page) == []
    driver.play_until(page, ".result")
    expect(coach).to_have_text(SCORED)

    page.goto("/learn/")
    expect(page.get_by_role("img", name="Done")).to_have_count(len(LESSONS))
    expect(page.get_by_role("link", name="Return to your game")).to_be_visible()
    driver.follow(page, "Print a one-page sheet")
    check_page(page, axe, "Euchre on one page")
    pdf = page.pdf(format="Letter")
    assert re.findall(rb"/MediaBox \[0 0 (\d+) (\d+)\]", pdf) == [(b"612", b"792")]
