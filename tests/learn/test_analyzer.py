"""The analyzer's page: what it says of a position, its preview, and dealing it."""

import re
from html import unescape
from io import BytesIO
from random import Random
from urllib.parse import urlencode

import pytest
from PIL import Image, ImageChops, ImageStat

import tables
from bots.situation import Situation, so_far
from euchre import Deal, Match, Rules
from euchre.rules import PRESETS
from euchre_site.learn.analyzer import picture
from euchre_site.learn.analyzer.scene import describe
from tables.models import Table
from tables.store import load
from tests.tables.party import Party, browser, guest, person_moves

pytestmark = pytest.mark.django_db

BID = {"hand": "JH,AH,9H,AC,TS", "upcard": "KH", "seat": "0", "dealer": "2", "moves": "pass"}
PLAY = BID | {"moves": "pass,call H,play AS,play TS,play 9C,play KS,play QD", "score": "8-3"}
ODD_RULES = Rules(farmers_hand=True, no_trump=True, must_hold_trump=True, deck=28)


def offered(moment):
    return [option["words"] for option in moment["options"]]


def meta(page, name):
    return unescape(re.search(f'property="og:{name}" content="([^"]*)"', page.text)[1])


def deal(client, query, **options):
    return client.post(f"/analyze/deal/?{urlencode(query)}", **options)


def table_of(answer):
    return load.table(answer.url.split("/")[2])


@pytest.mark.parametrize("rules", [Rules(), PRESETS["British"], ODD_RULES])
def test_whatever_really_happens_in_a_hand_can_be_tapped_in(rules):
    rng = Random(4)
    for _ in range(4):
        match, seat = Match(rules).deal(Deal.random(rules, rng=rng)), rng.randrange(4)
        dealt, moves = match.hand.deal, []
        query = Situation.of(match).to_query()
        query |= {"seat": str(seat), "hand": ",".join(dealt.hands[seat])}
        while match.hand and seat not in match.hand.sitting_out:
            turn, legal = match.turn, match.legal_moves()
            move = legal[0] if rng.random() < 0.7 else rng.choice(legal)
            match, seen = match.apply(move), move if turn == seat else move.concealed()
            if str(seen) == "discard":
                continue
            scene = describe(query | {"moves": ",".join(moves)})
            moment = scene["moment"]
            assert scene["fault"] is None and len(scene["steps"]) == len(moves)
            assert moment["turn"] == (turn - seat) % 4
            if moment["seen"] is None:
                assert [str(seen)] in [option["moves"] for option in moment["options"]]
            else:
                assert move.cards[0] not in moment["seen"]
            moves.append(str(seen))
            if move.kind == "swap" and turn == seat:
                query["received"] = ",".join(dealt.kitty[:3])


def test_another_seat_is_offered_only_the_bids_that_the_rules_allow():
    canadian = BID | {"seat": "1", "rules": '{"canadian_loner": true}'}
    assert offered(describe(canadian)["moment"]) == ["Pass", "Order it up alone"]
    stuck = describe(BID | {"moves": ",".join(["pass"] * 7)})["moment"]
    assert stuck["question"] == "What did your partner bid?"
    assert offered(stuck)[:2] == ["Call clubs", "Clubs alone"] and len(offered(stuck)) == 6


def test_one_tap_passes_the_bid_around_to_the_second_round_but_never_past_the_end():
    around = describe(BID)["moment"]["options"][1]
    assert (around["words"], around["moves"]) == ("All pass to me", ["pass"] * 4)
    second_round = describe(BID | {"moves": ",".join(["pass"] * 5)})["moment"]
    assert "All pass to me" not in offered(second_round)


@pytest.mark.parametrize("discard", ["", "discard,"])
def test_each_move_is_told_with_its_seat_whether_or_not_the_unseen_discard_is_given(discard):
    scene = describe(BID | {"moves": f"pass,call H,{discard}play AS,play TS"})
    assert len(scene["steps"]) == 4 + bool(discard)
    assert [
        (s["part"], s["who"], s["card"] or s["words"]) for s in scene["steps"] if s["part"]
    ] == [
        ("Bidding", "Right", "Pass"),
        ("Bidding", "You", "Order up"),
        ("Trick 1", "Right", "AS"),
        ("Trick 1", "You", "TS"),
    ]


def test_the_score_and_the_makers_are_from_the_players_side():
    query = PLAY | {"seat": "1", "dealer": "3"}
    assert "Score 3–8" in meta(browser().get("/analyze/", query), "description")
    assert describe(query)["moment"]["makers"] == "us"
    assert describe(query | {"moves": "call H"})["moment"]["makers"] == "them"


@pytest.mark.parametrize(
    ("change", "field", "index", "words"),
    [
        ({"hand": "JH,AH,JH,AC,TS"}, "hand", 2, "jack of hearts is given twice"),
        ({"hand": "JH,KH,9H,AC,TS"}, "hand", 1, "king of hearts is the turned card"),
        ({"hand": "JH,AH,9H,AC,TS,9S"}, "hand", 5, "five cards"),
        ({"upcard": "<b>"}, "upcard", None, "not a card"),
        ({"dealer": "9"}, "seat", None, "0, 1, 2 or 3"),
        ({"score": "10-3"}, "score", None, "game is over"),
        ({"rules": '{"benny":true,"no_trump":true}'}, "rules", None, "“The Benny” can't"),
        ({"rules": "[1]"}, "rules", None, "must be an object"),
        ({"moves": "pass,call H,play AS,play AC,play 9C"}, "moves", 3, "must follow spades"),
        ({"moves": "pass,dance,pass"}, "moves", 1, "not a move"),
        ({"moves": "pass;dance"}, "moves", 0, "not a move"),
        ({"moves": "pass," * 300}, "moves", 0, "at most"),
    ],
)
def test_a_fault_in_a_link_is_placed_at_a_control_and_the_page_still_opens(
    change, field, index, words
):
    page = browser().get("/analyze/", BID | change)
    fault = page.context["scene"]["fault"]
    assert (page.status_code, fault["field"], fault["index"]) == (200, field, index)
    assert words in fault["message"]
    assert "previews/hall" in meta(page, "image")
    assert browser().get("/analyze/picture.png", BID | change).status_code == 404


def test_the_moves_after_a_fault_are_kept_and_the_table_stands_just_before_it():
    scene = describe(BID | {"moves": "pass,call H,play AS,play AC,play 9C"}, at=4)
    assert [step["card"] for step in scene["steps"][2:]] == ["AS", "AC", "9C"]
    assert (scene["moment"]["at"], offered(scene["moment"])) == (3, ["Play the 10 of spades"])


def test_a_link_typed_loosely_is_respelled_with_its_cards_in_their_order():
    loose = BID | {"hand": "j♥ ah 9h ac 10s", "moves": "PASS", "fbclid": "1"}
    page = browser().get("/analyze/", loose, follow=True)
    address = "/analyze/?hand=JH,AH,9H,AC,TS&upcard=KH&seat=0&dealer=2&moves=pass"
    assert page.redirect_chain == [(address, 302)]


def test_a_links_preview_names_the_hand_and_pictures_its_own_cards():
    page = browser().get("/analyze/", BID)
    assert meta(page, "title") == "What would you bid? 10♠ A♥ J♥ 9♥ A♣"
    assert meta(page, "description").startswith("Second seat. Turned up: king of hearts.")
    answer = browser().get(meta(page, "image"))
    assert answer["Content-Type"] == "image/png" and "public" in answer["Cache-Control"]
    assert len(answer.content) < 150_000 and not answer.cookies
    drawn = Image.open(BytesIO(answer.content)).convert("RGB")
    assert drawn.size == (1200, 630)

    def unlike(part, card):
        difference = ImageChops.difference(part, picture._card(card).convert("RGB"))
        return sum(ImageStat.Stat(difference).mean)

    parts = [drawn.crop((left, 326, left + 180, 578)) for left in range(106, 1000, 202)]
    shown = [min(picture.SHEET_ORDER, key=lambda card: unlike(part, card)) for part in parts]
    assert shown == ["TS", "AH", "JH", "9H", "AC"]


def test_a_picture_is_drawn_once_however_its_link_is_spelled():
    picture.png.cache_clear()
    for hand in "JH,AH,9H,AC,TS", "TS,AC,9H,AH,JH":
        assert browser().get("/analyze/picture.png", PLAY | {"hand": hand}).status_code == 200
    assert picture.png.cache_info()[:2] == (1, 1)


def test_a_dealt_hand_begins_at_that_moment_against_hard_bots_and_leads_back():
    table = table_of(deal(browser(), PLAY))
    assert table.log.game.view(0) == so_far(PLAY)
    assert [seat.level for seat in table.seats[1:]] == [tables.Level.HARD] * 3
    assert not (table.policy.counts or table.policy.recorded or table.rated)
    assert table.match.last_hand == 1
    assert Situation.parse(browser().get(table.origin.url).wsgi_request.GET) == Situation.parse(
        PLAY
    )


def test_a_second_tap_finds_the_same_table_until_a_move_is_made_there():
    player = guest()
    client = browser(player)
    first = table_of(deal(client, BID))
    assert table_of(deal(client, BID)).code == first.code
    person_moves(player, first.turn_id, "pass")
    second = table_of(deal(client, BID))
    assert second.code != first.code
    assert second.log.game.hand.deal != first.log.game.hand.deal


def test_a_hand_held_without_hints_is_not_dealt_and_the_position_is_kept():
    party = Party(hints=False)
    query = Situation.of(party.game).to_query()
    page = deal(browser(party.players[party.game.turn]), query, follow=True)
    assert "game without hints" in page.text and page.wsgi_request.GET.dict() == query
    assert Table.objects.count() == 1


def test_a_position_at_another_seats_turn_is_not_dealt():
    page = deal(browser(), BID | {"moves": ""}, follow=True)
    assert "must end at your turn" in page.text
    assert not Table.objects.exists()
