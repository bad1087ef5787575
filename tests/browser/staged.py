"""Puts a real table page into any state, by sending it made-up frames in place of the server's."""

import json
import re
from dataclasses import dataclass, field, replace
from itertools import count

from euchre import Deal, Rules
from euchre.events import events
from euchre.hand import Hand
from tests.browser import driver

# Seat 0 holds a farmer's hand, and seat 2 takes every trick in hearts.
HANDS = ["9S TS 9C TC 9D", "AS KS QS JS TD", "JH JD AH KH QH", "AC KC QC JC QD"]
UPCARD, KITTY = "9H", ("TH", "AD", "KD")
LONG_NAMES = [
    "Wolfeschlegelsteinhausenbergerdorff Wilm",
    "Margaret Wilhelmina Vandenberg-Kowalczyk",
    "W" * 40,
    "Grandpa Maximilian from Mackinaw City MI",
]
BOTS = [None, "Otis", "Mabel", "Walt"]
# A frame holds only changes, so these undo what an earlier mix set.
USUAL_TABLE = {"stalled": False, "locked": True, "joinable": False, "rated": False}
# Results, bubbles and news go by themselves after some seconds. Here they must stay to be measured.
STOP_LONG_TIMERS = """() => {
  const start = setTimeout;
  window.setTimeout = (act, delay) => (delay > 2000 ? 0 : start(act, delay));
}"""


def hand_after(moves, dealer, **rules):
    """The hand after these moves. "*" is the first legal move, and "end" plays the hand out."""
    deal = Deal(dealer, tuple(tuple(held.split()) for held in HANDS), UPCARD, KITTY)
    hand = Hand.begin(Rules(**rules), deal)
    for move in filter(None, moves.split(", ")):
        if move == "end":
            while not hand.over:
                hand = hand.apply(hand.legal_moves()[0])
        else:
            hand = hand.apply(hand.legal_moves()[0] if move == "*" else move)
    return hand


@dataclass
class Mix:
    """A state of the table. Unless it is `plain`, the seats are as crowded as they can be."""

    shows: str  # A selector that must match, or the state is not the one that was meant.
    moves: str = ""
    dealer: int = 3
    rules: dict = field(default_factory=dict)
    seat: int | None = 0
    score: tuple = (8, 7)
    winner: int | str | None = None  # A team, or "tie", if the match is over.
    plain: bool = False
    stand_in: bool = False  # For the viewer too.
    view: dict = field(default_factory=dict)
    chat: str = ""
    hint: str = ""
    press: str = ""
    news: bool = False
    back: int | None = None  # A seat that has no stand-in.
    table: dict = field(default_factory=dict)
    seats: dict = field(default_factory=dict)  # What differs, by seat.


class Stage:
    def __init__(self, page, **settings):
        self.page = page
        page.set_default_timeout(15_000)
        self.serial = count(1000)
        line = driver.Line(page)
        driver.play_now(page, **settings)
        driver.await_choice(page)
        self.socket = line.socket
        self.socket.on_message(lambda text: self.send(type="pong"))
        line.dead = True
        page.evaluate(STOP_LONG_TIMERS)
        self.first = json.loads(line.states[0])

    def send(self, **frame):
        self.socket.send(json.dumps(frame))

    def seats(self, mix):
        seats = []
        for at, name in enumerate(LONG_NAMES):
            mine = at == mix.seat
            seat = {"name": name, "kind": "human", "player": 900 + at, "face": 1 + 5 * at}
            seat |= {"connected": True, "stand_in": None, "wins": 12, "wants_rematch": at == 1}
            if mine:
                seat["player"] = self.first["player"]
            if mix.plain and not mine:
                seat |= {"name": BOTS[at] or "Hazel", "kind": "bot", "player": None}
                seat |= {"connected": False, "face": None}
            elif not mix.plain and mix.winner is None and (mix.stand_in or not mine):
                seat["stand_in"] = None if at == mix.back else "idle"
            seats.append(self.first["table"]["seats"][0] | seat | mix.seats.get(at, {}))
        return seats

    def state(self, mix, hand, match, told, **view):
        """Sends a hand's events, and everything else that the page is drawn from."""
        over = mix.winner is not None
        timed = not mix.plain and not hand.over
        on_turn = not hand.over and hand.turn == mix.seat
        serial = next(self.serial)
        table = {
            "version": serial,
            "status": "finished" if over else "playing",
            "seats": self.seats(mix),
            "rules": self.first["table"]["rules"] | mix.rules,
            "turn_seconds": 120 if timed else None,
            "time_left": 118 if timed else None,
            "matches_played": 0 if mix.plain else 24,
            **USUAL_TABLE,
            **mix.table,
        }
        view = {
            "legal": [str(move) for move in hand.legal_moves()] if on_turn else [],
            "why_not": {},
            "stuck": hand.stuck,
            "sure_lead": None,
            "hand_number": 12,
            "target": hand.rules.target,
            "last_hand": hand.rules.hands,
            "winner": None if mix.winner == "tie" else mix.winner,
            **mix.view,
            **view,
        }
        frame = {"seat": mix.seat, "match": match, "seq": serial, "table": table, "view": view}
        self.send(type="changes", forget_events=True, events=told, **frame)
        return serial

    def show(self, mix):
        if mix.chat:
            self.page.set_viewport_size({"width": 360, "height": 640})
        hand = hand_after(mix.moves, mix.dealer, **mix.rules)
        told = events(hand, mix.seat, mix.score)
        match = f"staged-{next(self.serial)}"
        # The page plays a new match from its deal, but goes straight to a hand that is far ahead.
        self.state(mix, hand, match, told[:1], hand_number=20, legal=[])
        seq = self.state(mix, hand, match, told[:-1] if hand.over else told)
        if hand.over:
            following = events(hand_after("", 0), mix.seat) if mix.winner is None else []
            self.state(mix, hand, match, told + following, hand_number=12 + len(following))
        self.page.wait_for_selector(mix.shows, state="attached")
        if mix.news:
            self.state(replace(mix, back=1), hand, match, told)
            self.page.wait_for_selector(".news")
        if mix.press:
            self.page.get_by_role("button", name=mix.press).dispatch_event("click")
        if mix.hint:
            self.page.get_by_role("button", name="Hint").dispatch_event("click")
            move = str(hand.legal_moves()[0])
            self.send(type="hint", match=match, seq=seq, move=move, reason=mix.hint)
            self.page.wait_for_selector(".prompt .note")
        for at, seat in enumerate(self.seats(mix) if mix.chat else []):
            line = {"id": next(self.serial), "seat": at, "text": mix.chat, "gallery": False}
            speaker = {"id": seat["player"], "name": seat["name"]}
            self.send(type="chat", player=speaker, at="2030-01-01T00:00:00Z", **line)
        if mix.chat:
            self.page.wait_for_selector(".speech")


def staged_replay(page, hand):
    """From a match's result, the address of its replay, with this hand and long names put in it."""
    sheet = page.get_by_role("link", name="Score sheet").get_attribute("href").split("?")[0]
    seats = [{"name": name, "kind": "human"} for name in LONG_NAMES]
    made_up = {"hands": [{"events": events(hand, None), "seats": seats}], "decisions": []}

    def rewrite(route):
        response = route.fetch()
        before, data, after = re.split(
            r'(?<=id="replay" type="application/json">)(.*?)(?=</script>)', response.text()
        )
        route.fulfill(
            response=response, body=before + json.dumps(json.loads(data) | made_up) + after
        )

    page.route(re.compile(f"{sheet}replay/"), rewrite)
    # Chromium lets no rewritten page open a socket to this machine.
    page.route_web_socket(re.compile("/ws/v1/me/"), lambda socket: None)
    return f"{sheet}replay/"
