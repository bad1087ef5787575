"""An online night of three rounds on a phone, with a latecomer, a leaver and a no-show."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.looks import assert_fits, check_page
from tests.support.client import Client, play

NAMES = ["Dorothy", "Walt", "Marge", "Gus", "Lucille", "Norm"]


class Evening:
    """The club, and those of its members who play over plain sockets."""

    def __init__(self, url):
        self.organizer = Client(url, "Harriet")
        club = self.ask(201, "POST", "clubs/", {"name": "St. Olaf Euchre"})["id"]
        made = self.ask(201, "POST", f"clubs/{club}/members/", {"names": NAMES})["results"]
        self.ids = {each["player"]["name"]: each["player"]["id"] for each in made}
        self.links = {each["player"]["name"]: each["link"] for each in made}
        plan = {"mode": "online", "rounds": 3, "rules": {"hands": 1}, "extras": "bots"}
        self.path = f"nights/{self.ask(201, 'POST', f'clubs/{club}/nights/', plan)['id']}/"
        self.clients = {name: self._sign_in(url, name) for name in NAMES}

    def ask(self, status, method, path, body=None):
        return self.organizer.expect(status, method, f"/api/v1/{path}", json=body)

    def _sign_in(self, url, name):
        client = Client(url, None)
        token = self.ask(200, "POST", "sign-in/", {"link": self.links[name]})["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        return client

    def check(self, method, *names):
        for name in names:
            assert (
                self.clients[name]
                .request(method, f"/api/v1/{self.path}players/{self.ids[name]}/")
                .ok
            )

    def start(self, number):
        """The code of its one table."""
        [table] = self.ask(201, "POST", f"{self.path}rounds/", {"number": number})["tables"]
        return table["code"]

    def play(self, code, *names, phone=None):
        sockets = [self.clients[name].connect(code) for name in names]
        with ThreadPoolExecutor(1) as thread:
            game = thread.submit(play, *sockets)
            try:
                if phone:
                    driver.hurry_to_the_end(phone)
                game.result(60)
            finally:
                for each in sockets:
                    each.close()


def test_a_night_of_three_rounds_with_a_latecomer_a_leaver_and_a_no_show(embedded, open_page, axe):
    evening = Evening(embedded.url)
    phone = driver.set_up(open_page(allow_errors="ERR_INTERNET_DISCONNECTED"))
    night, you = f"/{evening.path}", phone.locator("#you")
    phone.goto(evening.links["Dorothy"])
    phone.get_by_role("button", name="Continue").click()
    phone.wait_for_url("**/clubs/**")
    phone.goto(night)
    expect(you).to_contain_text("You’re checked in")
    evening.check("PUT", "Walt", "Marge", "Gus")
    expect(phone.locator("#people")).to_contain_text("Checked in: 4")

    phone.context.set_offline(True)
    expect(phone.locator("#night-signal")).to_contain_text("No signal", timeout=5000)
    phone.context.set_offline(False)
    expect(phone.locator("#night-signal")).to_be_empty()

    # Round 1 takes her to her seat, and the result leads back to the standings.
    code = evening.start(1)
    phone.wait_for_url(f"**/t/{code}/")
    expect(phone.locator(".invite")).to_contain_text("Waiting for")
    evening.play(code, "Walt", "Marge", "Gus", phone=phone)
    driver.settle(phone)
    driver.follow(phone, "Back to the night")
    expect(you).to_contain_text("Round 1 of 3 is over")
    expect(phone.locator("#standings tbody tr")).to_have_count(4)

    # Gus leaves, and Lucille comes late.
    evening.check("DELETE", "Gus")
    evening.check("PUT", "Lucille")
    expect(phone.locator("#people li")).to_have_text(["Dorothy", "Lucille", "Marge", "Walt"])
    expect(phone.locator("#next-seat")).to_contain_text("Next: table 1, with")
    check_page(phone, axe, "Euchre night")

    # Round 2 finds her on another page.
    driver.follow(phone, "Round by round")
    code = evening.start(2)
    driver.follow(phone, "Go back")
    evening.play(code, "Walt", "Marge", "Lucille", phone=phone)
    phone.goto(night)
    expect(you).to_contain_text("Round 2 of 3 is over")

    # She leaves early herself. Norm has her seat and never comes, until he is checked out.
    phone.get_by_text("Leave early").click()
    driver.tap(phone, "Check me out")
    expect(you).to_contain_text("You’re checked out")
    evening.check("PUT", "Norm")
    code = evening.start(3)
    expect(phone.locator("#board")).to_contain_text("Norm (not here yet)")
    assert_fits(phone)
    assert evening.organizer.request(
        "DELETE", f"/api/v1/{evening.path}players/{evening.ids['Norm']}/"
    ).ok
    evening.play(code, "Walt", "Marge", "Lucille")

    expect(phone.locator(".night-prizes")).to_contain_text(re.compile("(wins|share) the night"))
    points = Counter()
    for round in evening.ask(200, "GET", evening.path)["rounds"]:
        [table] = round["tables"]
        for seat, player in enumerate(table["seats"]):
            points[player] += table["score"][seat % 2]
    points[evening.ids["Norm"]] = "–"
    for name, player in evening.ids.items():
        row = phone.locator("#standings tr", has_text=name)
        expect(row.locator("b")).to_have_text(str(points[player]))
    assert_fits(phone)


def test_a_seat_that_a_leaver_gave_up_is_not_offered_to_someone_who_has_one(embedded, open_page):
    evening, phone = Evening(embedded.url), driver.set_up(open_page())
    phone.goto(evening.links["Dorothy"])
    phone.get_by_role("button", name="Continue").click()
    phone.wait_for_url("**/clubs/**")
    evening.check("PUT", "Dorothy", "Walt", "Marge", "Gus")
    phone.goto(f"/t/{evening.start(1)}/")
    evening.check("DELETE", "Gus")
    expect(phone.locator(".chair[data-kind=open]")).to_be_visible()
    expect(phone.get_by_role("button", name="Sit here")).to_have_count(0)
