"""The table in every awkward mix, at every size."""

from pathlib import Path

import pytest

from tests.browser import driver
from tests.browser.staged import LONG_NAMES, Mix, Stage, hand_after, staged_replay

SIZES = [(320, 568), (360, 640), (844, 390), (1024, 768), (1920, 1080)]
OVERLAPS = Path(__file__).with_name("overlaps.js").read_text()

ROUND_ONE = "pass, pass, pass, pass"
EVERYTHING = {"no_trump": True, "farmers_hand": True, "defend_alone": True, "target": 25}
DEFEND = {"defend_alone": True}
# As long as the coach's longest.
HINT = (
    "With the right bower, one more trump and an ace, calling diamonds makes it 8 times in 10. "
    "A euchre would give them the whole game."
)
CHAT = "Well played, partner! I never thought that you had the left. " * 3
TRICK = "call H, *, *, *, *"
HERE = {"stand_in": None}
LATECOMER = {"id": 950, "name": LONG_NAMES[2]}
CLAIMED = HERE | {"kind": "bot", "player": None, "name": "Mabel", "claimant": LATECOMER}
STALLED = {"stalled": True, "turn_seconds": None, "time_left": None}

MIXES = {
    "a farmer's first bid": Mix(".bidding", rules=EVERYTHING),
    "a farmer's swap": Mix(".bidding", rules=EVERYTHING, press="Swap"),
    "three passes to the dealer": Mix(".bidding", "pass, pass, pass", seat=3),
    "a hint for a bid": Mix(".bidding", "pass, pass", dealer=1, hint=HINT),
    "a hint for a suit": Mix(".reminder", f"{ROUND_ONE}, pass, pass", 1, EVERYTHING, hint=HINT),
    "no trump on offer": Mix(".reminder", f"{ROUND_ONE}, pass, pass", 1, EVERYTHING),
    "a stuck dealer": Mix(".reminder", f"{ROUND_ONE}, pass, pass, pass", 0, {"no_trump": True}),
    "a farmer to the west": Mix(".bubble.call", "swap 9S TS 9C", 3, EVERYTHING, seat=3),
    "six cards to discard from": Mix(".hand[data-count='6']", "call H alone", 0, {"target": 1}),
    "dealing while your partner goes alone": Mix(
        ".hand[data-out]", "pass, call H alone", 0, {"win_by_two": True}, stand_in=True
    ),
    "going alone while your partner deals": Mix(
        ".trick .slot", "pass, call H alone, *", 2, {"hands": 24}
    ),
    "asked to defend alone": Mix(".bidding", f"{ROUND_ONE}, call D alone", 2, DEFEND),
    "two loners at the sides": Mix(
        ".seat[data-side=east] .alone", f"{ROUND_ONE}, call D alone, defend", 3, DEFEND, seat=1
    ),
    "a lone dealer to the west": Mix(
        ".seat[data-side=west] .alone", f"{ROUND_ONE}, pass, pass, pass, call D alone", 1, DEFEND
    ),
    "the last trick in no trump": Mix(
        ".pile .won", f"{ROUND_ONE}, call N" + ", *" * 19, 0, EVERYTHING, score=(24, 23)
    ),
    "four tricks to one side": Mix(".won:nth-child(4)", "pass, call H" + ", *" * 20, 0),
    "the rest are mine": Mix(
        ".middle button", "call H" + ", *" * 9, 1, seat=2, view={"sure_lead": "play AH"}
    ),
    "a hint for a card": Mix(".trick .slot", "call H, *, *, *, *", 0, hint=HINT),
    "watching": Mix(".trick .slot", "call H, *, *, *, *", seat=None),
    "a march": Mix("[data-moment=march]", "pass, call H, end", 0, score=(2, 3)),
    "a loner made": Mix("[data-moment=loner]", "pass, call H alone, end", 0, score=(2, 3)),
    "a loner euchred by a lone defender": Mix(
        "[data-moment=euchre]", "call H alone, *, defend, end", 0, DEFEND, seat=3, score=(2, 3)
    ),
    "a hand passed out": Mix(
        "[data-moment=passed]", f"{ROUND_ONE}, {ROUND_ONE}", rules={"stick_the_dealer": False}
    ),
    "a match won": Mix("[data-moment=won]", "pass, call H alone, end", 0, winner=0),
    "a match tied": Mix("[data-moment=tied]", "call H, end", 3, {"hands": 12}, winner="tie"),
    "hints taken, with a loner": Mix(
        ".tag.hinted", "call H alone, *", 0, seats={at: HERE | {"hints": 1} for at in range(4)}
    ),
    "a slow bidder": Mix(".offer", "pass, pass", 0, table=STALLED, seats={3: HERE}),
    "a nudge with no answer": Mix(
        ".offer", "call H, *, *", 0, table=STALLED, seats={2: HERE | {"nudged": True}}
    ),
    "watching a rated match": Mix(".no-seat", TRICK, seat=None, plain=True, table={"rated": True}),
    "a latecomer's offer": Mix(".offer", "pass", seat=None, plain=True, table={"joinable": True}),
    "a match that someone has left": Mix(
        ".tag.absent",
        "call H, end",
        winner=0,
        seats={0: {"wants_rematch": True}, 1: {"connected": False}},
    ),
    # News and bubbles stay once they have come, so these are last.
    "three latecomers waiting": Mix(
        ".tag.next", "call H alone, *", 0, seats=dict.fromkeys((1, 2, 3), CLAIMED)
    ),
    "news of someone who is back": Mix(".bidding", "pass", 2, news=True),
    "chat over a bid": Mix(".bidding", "pass, pass", 1, EVERYTHING, chat=CHAT),
    "chat over a trick": Mix(".trick .slot", "call H, *, *, *, *", 0, chat=CHAT),
    "chat over a match lost": Mix("[data-moment=lost]", "call H, end", seat=1, winner=0, chat=CHAT),
}


def faults_at_each_size(page):
    # Nothing needs painting to be measured, and painting is most of the time.
    page.evaluate("document.body.style.opacity = 0")
    faults = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(OVERLAPS) + driver.layout_faults(page)
        faults += [f"{width}x{height}: {fault}" for fault in found]
    return faults


@pytest.fixture
def stage(open_page):
    return Stage(open_page("desktop", reduced_motion="reduce"))


def test_nothing_on_the_table_overlaps_or_is_cut_off_in_any_mix_at_any_size(stage):
    faults = []
    for name, mix in MIXES.items():
        stage.show(mix)
        faults += [f"{name}, {fault}" for fault in faults_at_each_size(stage.page)]
    assert not faults, "\n".join(faults)


def test_nothing_overlaps_in_a_replay_with_every_card_face_up(open_page):
    page = open_page("desktop", reduced_motion="reduce")
    driver.host_table(page, hands=1)
    page.get_by_role("button", name="Start").click()
    driver.hurry_to_the_end(page)
    alone = hand_after("pass, pass, call H alone, *, end", 2)
    ordered_up = hand_after("pass, call H, *, end", 0)
    places = ["move=2", "move=3", "move=7&at=take", f"move={len(alone.moves)}"]
    sheet, faults = page.url, []
    for hand, shown in (alone, places), (ordered_up, places[:2]):
        page.goto(sheet)
        replay = staged_replay(page, hand)
        for place in shown:
            page.goto(f"{replay}?{place}")
            page.wait_for_selector(".held.face-up")
            faults += [f"{place}, {fault}" for fault in faults_at_each_size(page)]
    assert not faults, "\n".join(faults)


def test_a_table_that_is_spoiled_on_purpose_is_found_out(stage):
    stage.show(MIXES["going alone while your partner deals"])
    spoiled = {
        "overlaps": (".seat[data-side=south] .alone", "translate: 0 -4em"),
        "is off the table": (".corner-menu", "translate: 100vw"),
        "is cut off": (".seat[data-side=north] .name", "width: 2em"),
    }
    for fault, (selector, style) in spoiled.items():
        assert not any(fault in found for found in stage.page.evaluate(OVERLAPS))
        stage.page.set_viewport_size({"width": 360, "height": 640})
        stage.page.eval_on_selector(selector, "(part, style) => part.style.cssText = style", style)
        assert any(fault in found for found in stage.page.evaluate(OVERLAPS)), fault
