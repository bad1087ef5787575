"""Reviews of real games, whose files leave out a discard or an idle partner's cards."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl, urlsplit
from uuid import uuid4

import pytest
from django.contrib.messages import get_messages

from bots.situation import Situation
from euchre import Deal, Match, Record, Rules, egn, files
from euchre_site.history.finished import FinishedMatch
from euchre_site.review import gaps, judging, tasks
from tests.euchre.positions import random_record
from tests.euchre_site.test_history import upload
from tests.euchre_site.test_review import queued, work_through  # noqa: F401
from tests.euchre_site.test_uploads import upload_id
from tests.support.samples import sample
from tests.tables.party import Party, browser, guest

pytestmark = pytest.mark.django_db

SEATS = [{"name": name, "kind": "human"} for name in ("Ada", "Bo", "Cy", "Di")]
ID = uuid4()
CARD = re.compile(r"\b[9TJQKA][CDHS]\b")


def played(*bids, rules=None):
    """A hand for each list of bids. Ada deals the first, and a discard is never the turned card."""
    match, rng = Match(rules or Rules()), Random(2)
    for moves in bids:
        deal = Deal.random(match.rules, match.next_dealer or 0, rng)
        match, moves = match.deal(deal), list(moves)
        while match.hand:
            if moves and match.hand.phase != "discard":
                match = match.apply(moves.pop(0).replace("order", f"call {deal.upcard[1]}"))
            else:
                match = match.apply(match.legal_moves()[0])
    by = [["person"] * len(hand.moves) for hand in match.scored]
    return Record(match, [SEATS] * len(by), by)


def as_published(record):
    """Its file, with only what an onlooker saw."""
    data = egn.write(record)
    for deal in data["deals"]:
        deal["initialState"].pop("playerCards")
        deal["initialState"].pop("kitty", None)
        deal["phases"][0].pop("discard", None)
    return data


def finished(record):
    return FinishedMatch(ID, record.to_json())


def left_out(data):
    match = finished(egn.read(data))
    rows = gaps.left_out(match, range(match.hand_count))
    return [(each["seq"], each["seat"], each["move"].split()[0], each["cause"]) for each in rows]


DEALER_PICKS_UP = ["pass", "pass", "pass", "order"]
# Bo passes, and later sits out for Di.
LONER = ["pass", "pass", "order alone"]


def test_an_unknown_discard_leaves_out_the_dealers_bid_and_discard_but_no_play():
    assert left_out(as_published(played(DEALER_PICKS_UP))) == [
        (3, 0, "call", "unknown_discard"),
        (4, 0, "discard", "unknown_discard"),
    ]


def test_a_partner_who_sat_out_is_not_judged_for_passing():
    assert left_out(as_published(played(LONER))) == [
        (0, 1, "pass", "sat_out"),
        (3, 0, "discard", "unknown_discard"),
    ]


def test_a_dealer_who_discards_and_then_sits_out_is_not_judged_on_a_guessed_discard():
    record = played(["order alone", "defend"], rules=Rules(defend_alone=True))
    data = egn.write(record)
    del data["deals"][0]["phases"][0]["discard"]
    assert left_out(data) == [(1, 0, "discard", "unknown_discard")]


def test_a_replay_does_not_draw_the_guessed_discard_of_a_dealer_who_then_sits_out():
    record = played(["order alone", "defend"], rules=Rules(defend_alone=True))
    client, data = browser(), egn.write(record)
    del data["deals"][0]["phases"][0]["discard"]
    path = upload(client, data).request["PATH_INFO"]
    events = client.get(f"{path}replay/").context["replay"]["hands"][0]["events"]
    told = {event["kind"]: event for event in events}
    assert set(told["deal"]["hands"][0]) == set(record.match.scored[0].deal.hands[0])
    assert (told["discard"]["move"], told["discard"]["hands"][0]) == ("discard", [None] * 5)
    assert (told["result"]["buried"], told["result"]["played"][0]) == (None, [None] * 5)
    assert all(told["result"]["played"][1])


def test_the_sheet_of_a_game_that_was_filmed_from_halfway_gives_the_score_at_its_start():
    client = browser()
    late = upload(client, json.loads((sample("egn") / "game-01.egn").read_text()))
    assert tuple(late.context["start"]) == (0, 7) and "Score at the start" in late.text
    assert "Score at the start" not in upload(client, as_published(played(LONER))).text


def guessed_otherwise(record):
    """The same record, with its unknown cards moved round by one place."""
    data = record.to_json()
    for number, hand in enumerate(data["hands"]):
        unknown, text = hand.pop("unknown"), json.dumps(hand)
        other = dict(zip(unknown, unknown[1:] + unknown[:1], strict=True))
        text = CARD.sub(lambda card, other=other: other.get(card[0], card[0]), text)
        data["hands"][number] = json.loads(text) | {"unknown": unknown}
    return Record.parse(data)


def test_no_guessed_card_reaches_the_coach(monkeypatch):
    from bots import coach

    record = egn.read(as_published(played(LONER, DEALER_PICKS_UP, rules=Rules(hands=2))))
    other = guessed_otherwise(record)
    assert other.match.scored[0].deal.hands != record.match.scored[0].deal.hands
    asked = []

    def judge(view, move, seed):
        asked.append((view, move, seed))
        return coach.Verdict(move, 0, "", [])

    monkeypatch.setattr(coach, "judge", judge)
    for each in (record, other):
        list(judging.decisions(finished(each), 0))
    half = len(asked) // 2
    assert half == sum(map(len, record.by)) - 4 and asked[:half] == asked[half:]
    # The coach still knows that the second hand is the last.
    assert asked[-1][0].rules.hands == len(asked[-1][0].scored) + 1


def test_the_coach_still_learns_from_the_true_hands_since_the_last_guess():
    record = played(LONER, LONER, LONER)
    *_, (match, _, _) = judging.positions(record)
    known = gaps.since_last_guess(match, [gaps.Gaps(guessed=frozenset({"9C"})), gaps.Gaps()])
    assert known == replace(match, scored=match.scored[1:])


@pytest.mark.parametrize("seconds", [0, 60])
def test_a_review_says_what_it_left_out_on_its_page_and_in_the_api(
    queued,  # noqa: F811
    monkeypatch,
    seconds,
):
    monkeypatch.setattr(tasks, "_SLICE_SECONDS", seconds)
    client, record = browser(), played(LONER)
    page = upload(client, as_published(record))
    path = page.request["PATH_INFO"] + "review/"
    assert path in page.text
    client.get(path)
    work_through(queued)
    review = client.get(f"/api/v1{path}").json()
    assert [each["seq"] for each in review["decisions"]] == [1, 2, *range(4, 19)]
    assert [(each["seq"], each["move"]) for each in review["left_out"]] == [
        (0, "pass"),
        (3, "discard"),
    ]
    text = client.get(f"{path}?seat=1").text
    for words in ("judged 17 of 19", "Bo</bdi>’s bid", "Ada</bdi>’s discard", "could be judged"):
        assert words in text
    replay = client.get(path.replace("review", "replay")).context["replay"]
    assert replay["left_out"] == review["left_out"]


def test_the_published_games_are_judged_but_for_the_moves_whose_cards_they_leave_out():
    moves, causes = 0, Counter()
    for path in sample("egn").glob("game-*.egn"):
        match = finished(files.read(path.read_bytes()))
        rows = gaps.left_out(match, range(match.hand_count))
        assert not any(each["move"].startswith("play") for each in rows)
        moves += match.seqs[-1]
        causes.update(each["cause"] for each in rows)
    assert (moves, causes) == (1806, {"unknown_discard": 74, "sat_out": 10})


def opened(client, id, asked):
    """The seat and the number of moves that the analyzer is opened at, and any note."""
    answer = client.get(f"/matches/{id}/analyze/?{asked}")
    assert urlsplit(answer.url).path == "/analyze/"
    situation = Situation.parse(dict(parse_qsl(urlsplit(answer.url).query)))
    client.cookies.pop("messages", None)
    return situation, " ".join(map(str, get_messages(answer.wsgi_request)))


def test_every_move_of_a_replay_opens_in_the_analyzer_as_its_seat_saw_it():
    rules = Rules(target=2, benny=True, farmers_hand=True, defend_alone=True)
    client, record = browser(), random_record(3, rules)
    id = upload_id(client, record)
    for seq, (match, _, _) in enumerate(judging.positions(record)):
        situation, note = opened(client, id, f"move={seq}")
        assert (situation.to_query(), note) == (Situation.of(match).to_query(), "")


def test_a_moment_with_no_decision_or_unknown_cards_opens_the_nearest_that_can_be():
    client, record = browser(), played(DEALER_PICKS_UP, DEALER_PICKS_UP)
    id = upload(client, as_published(record)).context["finished"].id
    before = [match for match, _, _ in judging.positions(record)]

    situation, note = opened(client, id, "move=3")
    assert (situation.seat, len(situation.moves)) == (1, 5) and "that Ada was dealt" in note
    situation, note = opened(client, id, "move=25&at=result")
    assert situation.dealer == 0 and len(situation.view().legal) > 1 and "last decision" in note
    situation, note = opened(client, id, "move=0&seat=2")
    assert situation.to_query() == Situation.of(before[1]).to_query() and "Cy’s next" in note
    answer = client.get(f"/matches/{id}/analyze/?move=8&seat=0")
    assert answer.status_code == 404 and "needs a whole hand" in answer.text


def test_a_partly_known_hand_is_tried_again_only_once_no_guess_can_be_played():
    learner, record = guest(), played(DEALER_PICKS_UP, LONER, rules=Rules(hands=3))
    client = browser(learner)
    id = upload(client, as_published(record)).context["finished"].id
    statuses = [client.post(f"/matches/{id}/again/{seq}/").status_code for seq in range(6)]
    assert statuses == [400] * 5 + [302]

    for seq, (match, _, _) in enumerate(judging.positions(record)):
        if seq in (29, 30, 31):
            code = client.post(f"/matches/{id}/again/{seq}/").url.split("/")[2]
            again = Party.at(code, learner)
            assert (again.game.scored, again.game.rules.hands) == ((), 2)
            assert again.table.policy.hints == (match.turn != match.hand.deal.dealer)
            again.finish()
            page = client.get(f"/t/{code}/compare/")
            shown = {each["card"] for each in page.context if "pips" in each}
            assert shown and not shown & egn.read(as_published(record)).unknown[1]
