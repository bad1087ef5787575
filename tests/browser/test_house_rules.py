"""Each moment that a house rule adds, played once in the browser against three programs."""

import sqlite3
from contextlib import ExitStack, closing
from itertools import count

import pytest
from playwright.sync_api import expect

from euchre import Rules
from euchre.cards import is_low
from euchre.shuffle import Shuffle
from tests.browser import driver
from tests.browser.driver import tap
from tests.browser.looks import check_page
from tests.support.client import Client, cautious, finished


class Rig:
    """The page at seat 0 of a table whose deals were picked by choosing its secret."""

    def __init__(self, page, server, stack, rules, wanted, **settings):
        self.page = page
        clients = [stack.enter_context(Client(server.url, f"Seat {n}")) for n in (1, 2, 3)]
        code = clients[0].make_table(["open"] * 4, rules=rules)
        self.others = {seat: client.connect(code) for seat, client in enumerate(clients, 1)}
        for seat, socket in self.others.items():
            socket.sit(seat)
        driver.join(page, f"/t/{code}/", "south", **{"lastCard": False, **settings})
        self.host = self.others[1]
        self.host.wait_for(lambda state: state["table"]["seats"][0]["entropy"])
        with closing(sqlite3.connect(server.folder / "data" / "euchre.sqlite3")) as db, db:
            [[share]] = db.execute(
                "SELECT entropy FROM tables_seat JOIN tables_table t ON t.id = table_id"
                " WHERE code = ? AND position = 0",
                [code],
            )
            shuffles = (Shuffle(str(n), (share, "", "", "")) for n in count())
            shuffle = next(each for each in shuffles if wanted(each.deal(Rules(**rules), 0)))
            db.execute(
                "UPDATE tables_table SET secret = ?, revision = revision + 1 WHERE code = ?",
                [shuffle.secret, code],
            )
        self.deal = shuffle.deal(Rules(**rules), 0)
        self.host.start()
        self.seq = 0

    def turn(self):
        state = self.host.wait_for(lambda state: state["seq"] >= self.seq)
        return None if finished(state) else state["view"]["turn"]

    def they(self, *moves):
        for move in moves:
            socket = self.others[self.turn()]
            socket.wait_for(lambda state: state["view"] and state["seq"] >= self.seq)
            self.seq = socket.move(move or cautious(socket.view))["seq"]

    def i(self, button):
        tap(self.page, button)
        self.seq += 1

    def play_out(self, hands=1):
        while (seat := self.turn()) is not None and self.host.view["hand_number"] <= hands:
            if seat:
                self.they(None)
            else:
                driver.choose(self.page)
                self.seq += 1


@pytest.fixture
def rig(open_page, embedded, axe):
    def look(page):
        driver.await_choice(page)
        for width, height in [(844, 390), (1280, 800), (360, 640)]:
            page.set_viewport_size({"width": width, "height": height})
            assert driver.layout_faults(page) == [], f"{width}x{height}"
        axe(page)

    def rig(wanted, **rules):
        table = Rig(open_page(reduced_motion="reduce"), embedded, stack, rules, wanted)
        table.look = lambda: look(table.page)
        return table, table.page

    with ExitStack() as stack:
        yield rig


def dealer(seat):
    return lambda deal: deal.dealer == seat and deal.upcard != "BB"


def test_a_thrown_in_hand_is_the_only_one_and_the_match_is_a_tie(rig):
    table, page = rig(dealer(0), hands=1, stick_the_dealer=False)
    expect(page.get_by_text("Hand 1 of 1")).to_be_visible()
    for _ in range(2):
        table.they("pass", "pass", "pass")
        table.i("Pass")
    expect(page.locator(".result.final")).to_contain_text("A tie")
    expect(page.locator(".result.final")).to_contain_text("Passed out")
    table.look()


def test_the_dealer_calls_blind_and_then_sees_their_cards_and_the_benny(rig):
    table, page = rig(lambda deal: deal.dealer == 0 and deal.upcard == "BB", benny=True, hands=1)
    table.look()
    assert (driver.cards(page), page.locator(".hand .back").count()) == ([], 5)
    expect(page.get_by_label("Go alone")).to_have_count(0)
    table.i("Spades")
    expect(page.locator(".prompt")).to_contain_text("discard")
    assert driver.cards(page)[0] == "BB"
    assert set(driver.cards(page)) == {"BB", *table.deal.hands[0]}
    table.play_out()
    expect(page.locator(".result.final")).to_be_visible()


def test_no_trump_is_called_and_played(rig):
    table, page = rig(dealer(3), no_trump=True, hands=1)
    table.i("Pass")
    table.they("pass", "pass", "pass")
    table.look()
    table.i("No trump")
    expect(page.locator(".trumps")).to_contain_text("No trump")
    table.play_out()
    tap(page, "Last hand")
    expect(page.get_by_role("dialog")).to_contain_text("You called no trump")
    expect(page.locator(".bower")).to_have_count(0)


def test_three_of_four_low_cards_are_chosen_and_swapped(rig):
    def four_low(deal):
        return deal.dealer == 3 and sum(map(is_low, deal.hands[0])) == 4

    table, page = rig(four_low, farmers_hand=True, hands=1)
    tap(page, "Swap three")
    given = list(filter(is_low, table.deal.hands[0]))[1:]
    for card in given:
        expect(page.get_by_role("button", name="Swap these")).to_be_disabled()
        driver.press(page, page.locator(f"[data-card='{card}']"))
    table.look()
    table.i("Swap these")
    held = {*table.deal.hands[0], *table.deal.kitty} - set(given)
    for _ in range(2):
        expect(page.get_by_role("button", name="Order it up")).to_be_visible()
        assert set(driver.cards(page)) == held
        page.reload()
    table.play_out()
    tap(page, "Last hand")
    assert set(driver.cards(page, ".all-hands li:first-child")) == held
    assert len(set(driver.cards(page, ".all-hands"))) == 24


def test_a_loner_is_defended_alone(rig):
    table, page = rig(dealer(0), defend_alone=True, hands=1)
    table.they(f"call {table.deal.upcard[1]} alone")
    driver.choose(page)
    table.seq += 1
    table.they("pass")
    expect(page.locator(".question")).to_contain_text("Defend alone?")
    table.look()
    table.i("Defend alone")
    expect(page.get_by_text("Sitting out")).to_have_count(2)
    table.play_out()
    tap(page, "Last hand")
    expect(page.get_by_role("dialog")).to_contain_text("You defended alone.")


def test_a_preset_is_changed_shown_before_anyone_sits_and_remembered(open_page, axe):
    host, visitor = open_page(allow_errors="400"), open_page()
    host.goto("/host/")
    host.get_by_role("radio", name="British").check()
    host.get_by_text("Choose house rules").tap()
    host.get_by_role("checkbox", name="No trump").check()
    expect(host.get_by_role("radio", name="British")).not_to_be_checked()
    tap(host, "Create table")
    expect(host.get_by_role("alert")).to_contain_text("“The Benny” can't go with “No trump”")
    check_page(host, axe, "Play with friends")
    host.get_by_role("checkbox", name="No trump").uncheck()
    tap(host, "Create table")

    visitor.goto(host.get_by_label("Send this link").input_value())
    expect(visitor.locator(".table-summary")).to_contain_text(
        "Game to 11 · Dealer may pass · The Benny"
    )
    host.goto("/host/")
    expect(host.get_by_role("radio", name="British")).to_be_checked()
