import re

from playwright.sync_api import expect

from tests.browser import looks

NAMES = ["Ada", "Bea", "Cal", "Dot", "Eli", "Fay", "Gus", "Hal", "<i>Ida</i>"]
CALL = """async ([method, route, body]) => {
    const token = document.cookie.match(/csrftoken=(\\w+)/)?.[1] ?? "";
    const headers = {"Content-Type": "application/json", "X-CSRFToken": token};
    const answer = await fetch(`/api/v1/${route}`, {method, headers, body: body && JSON.stringify(body)});
    if (!answer.ok) throw new Error(await answer.text());
    return answer.status === 204 ? null : answer.json();
}"""  # noqa: E501


def call(page, method, route, body=None):
    return page.evaluate(CALL, [method, route, body])


def plan_night(organizer, names, **fields):
    """The night's path, and each player's name and link by their id. All are checked in."""
    organizer.goto("/clubs/new/")
    for box in organizer.get_by_role("textbox").all():
        box.fill("St. Olaf Euchre")
    with organizer.expect_navigation():
        organizer.keyboard.press("Enter")
    club = re.search(r"/clubs/(\d+)/", organizer.url)[1]
    # The club's own page would reload when the club changes.
    organizer.goto("/clubs/new/")
    added = call(organizer, "POST", f"clubs/{club}/members/", {"names": names})["results"]
    body = {"mode": "cards", "rounds": 2} | fields
    night = f"nights/{call(organizer, 'POST', f'clubs/{club}/nights/', body)['id']}/"
    people = {each["player"]["id"]: (each["player"]["name"], each["link"]) for each in added}
    for player in people:
        call(organizer, "PUT", f"{night}players/{player}/")
    return night, people


def sign_in(phone, link, night):
    phone.goto(link)
    with phone.expect_navigation():
        phone.get_by_role("button", name="Continue").click()
    phone.goto(f"/{night}")
    return phone.locator("own-table")


def press(page, name):
    expect(page.get_by_role("button", name=name)).to_be_visible()
    expect(page.locator("[data-settling]")).to_have_count(0)
    page.get_by_role("button", name=name).click()


def keys(page, *typed):
    for each in typed:
        page.keyboard.type(each)
        page.keyboard.press("Enter")


def test_a_night_with_real_cards_from_the_first_score_to_the_winner(open_page, axe):
    expected = {"allow_errors": r"status of 400|ERR_(INTERNET_DISCONNECTED|FAILED)"}
    laptop, phone, opponent = (open_page(size, **expected) for size in ("desktop", *["phone"] * 2))
    night, people = plan_night(laptop, NAMES)
    television = laptop.context.new_page()
    television.goto(f"/{night}television/")
    expect(television.get_by_role("heading", name="9 checked in")).to_be_visible()
    laptop.goto(f"/{night}scores/")
    press(laptop, "Start round 1")
    expect(television.locator(".tv-out")).to_have_text("No score yet from tables 1, 2")
    expect(television.locator(".tv-names")).to_contain_text("<i>Ida</i>")
    axe(television)
    first, second = (each["seats"] for each in call(laptop, "GET", night)["rounds"][0]["tables"])

    # An impossible score stays in its boxes.
    west, link = people[first[1]]
    form = sign_in(phone, link, night)
    boxes = form.get_by_role("textbox")
    boxes.first.fill("5")
    boxes.last.fill("90")
    press(phone, "Send the score")
    expect(form.get_by_role("alert")).to_contain_text("a round has 8")
    phone.reload()
    expect(boxes.last).to_have_value("90")
    looks.assert_fits(phone)
    axe(phone)

    # With no signal the entry is kept, even through a reload, and then goes by itself.
    boxes.last.fill("9")
    form.get_by_text("Loners made").click()
    press(phone, f"One loner more for {west}")
    phone.route("**/scores/**", lambda route: route.abort())
    press(phone, "Send the score")
    expect(form).to_contain_text("No signal")
    phone.reload()
    expect(form).to_contain_text("No signal")
    phone.unroute("**/scores/**")
    asked = sign_in(opponent, people[first[0]][1], night)
    expect(asked).to_contain_text(f"Loners: {west} 1")
    press(opponent, "Yes, that’s right")
    expect(form).to_contain_text("Confirmed")

    # The organizer enters the other table by keyboard, gets it wrong, and puts it right.
    rows = laptop.locator(".sheet-row")
    expect(rows.first).to_have_attribute("data-state", "saved")
    laptop.get_by_label("Enter loners too").check()
    rows.last.get_by_role("textbox").first.focus()
    keys(laptop, "4", "8", "", "1", "", "")
    expect(television.locator(".tv-results strong")).to_have_text(["5 to 9", "4 to 8"])
    expect(laptop.get_by_role("button", name="Start round 2")).to_be_focused()
    rows.last.get_by_role("textbox").first.focus()
    keys(laptop, "10", "3", "", "", "", "")
    expect(laptop.locator("#corrections")).to_contain_text("table 2: 4 to 8 became 10 to 3")
    expect(television.locator(".leads")).to_have_text([f"1 {people[second[2]][0]} 10"])
    looks.check_page(laptop, axe, "Round 1 scores")

    laptop.get_by_label("Enter loners too").uncheck()
    press(laptop, "Start round 2")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Round 2 scores")
    expect(rows.first.get_by_role("textbox").first).to_be_focused()
    expect(boxes.first).to_have_value("")
    for key in ("7", "Tab", "5", "Tab"):
        laptop.keyboard.press(key)
    keys(laptop, "6", "6")
    expect(television.locator(".tv-winner")).to_contain_text("The winner")

    phone.goto(f"/{night}print/?what=players")
    expect(phone.locator(".paper-card")).to_have_count(12)
    looks.assert_fits(phone)
    assert len(re.findall(rb"/Type /Page\b", phone.pdf())) == 3
