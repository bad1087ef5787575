"""The frames of a table's state, with no database."""

import dataclasses
import gc
import json
from datetime import timedelta
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from euchre import Rules
from euchre.cards import left_bower
from tables.domain.policy import Origin, Policy
from tables.domain.state import Seat
from tables.sockets import shapes, wire
from tables.sockets.views import Frames
from tests.euchre.positions import exchange_unseen, random_rules
from tests.tables.versions import NOW, PLAYERS, SPECTATOR, changed, eventful, one_match, waiting

EVERYONE = (*PLAYERS, SPECTATOR, None)
ODD_RULES = Rules(hands=4, farmers_hand=True, benny=True, defend_alone=True)


def whole(table, player=None, now=NOW):
    return json.loads(Frames(table, now).whole(player))


@pytest.mark.parametrize("seed", range(4))
def test_frames_built_on_earlier_ones_are_the_same_as_frames_built_afresh(seed):
    rng = Random(seed)
    frames = None
    for table in eventful(seed, [ODD_RULES, random_rules(rng), Rules(hands=1)]):
        if rng.random() < (1, 0.7, 0.3, 0.05)[seed]:
            frames, fresh = Frames(table, NOW, frames), Frames(table, NOW)
            for player in rng.sample(EVERYONE, 4):
                assert frames.whole(player) == fresh.whole(player)


def test_a_state_has_just_the_shape_that_the_browser_is_promised():
    for table in eventful(0, [ODD_RULES]):
        text = Frames(table, NOW).whole(PLAYERS[0])
        typed = msgspec.json.decode(text, type=wire.State)
        assert json.loads(wire.encode(typed)) == json.loads(text)


def test_a_seat_is_shown_its_own_view_and_why_a_card_may_not_be_played():
    frames, refused = None, 0
    for table in one_match(0, ODD_RULES):
        frames, game = Frames(table, NOW, frames), table.log.game
        for seat, player in enumerate(PLAYERS):
            shown, view = json.loads(frames.whole(player))["view"], game.view(seat)
            assert shown["hand"] == list(view.hand)
            seen = {view.upcard, *view.hand, *(c for _, move in view.moves for c in move.cards)}
            assert {shown["left_bower"]} == (seen & {left_bower(view.trump)} or {None})
            assert shown["legal"] == [str(move) for move in view.legal]
            assert shown["moves"] == [{"seat": by, "move": str(move)} for by, move in view.moves]
            if view.phase == "play" and view.legal:
                assert {*shown["why_not"], *(m.cards[0] for m in view.legal)} == set(view.hand)
            assert all(why.startswith("You must follow") for why in shown["why_not"].values())
            refused += len(shown["why_not"])
    assert refused


@pytest.mark.parametrize("rules", [Rules(hands=2), ODD_RULES])
def test_no_frame_depends_on_a_card_that_its_player_has_not_seen(rules):
    rng = Random(0)
    for table in list(one_match(1, rules))[:-1:3]:
        for seat, player in [*enumerate(PLAYERS), (None, SPECTATOR)]:
            game = table.log.game
            game = dataclasses.replace(game, hand=exchange_unseen(game.hand, seat, rng))
            true = Frames(table, NOW)
            other = Frames(replace(table, log=replace(table.log, game=game)), NOW)
            assert other.whole(player) == true.whole(player)
            assert other.lean(player, None) == true.lean(player, None)


def test_a_table_that_cannot_be_watched_shows_its_cards_only_to_those_seated():
    table = next(one_match(0, policy=Policy(watchable=False)))
    assert len(whole(table, PLAYERS[0])["view"]["hand"]) == 5
    for player in (SPECTATOR, None):
        lean = json.loads(Frames(table, NOW).lean(player, None))
        assert whole(table, player)["view"] is lean["view"] is None
        assert "events" not in lean


def test_a_table_says_what_it_belongs_to_and_whether_it_has_a_rematch():
    origin = Origin("daily", "2026-03-01", "Today's deals", "/daily/")
    daily = whole(waiting(origin=origin, policy=Policy(rematch=False)))["table"]
    assert (daily["kind"], daily["rematch"]) == ("daily", False)
    assert daily["origin"] == {"label": "Today's deals", "url": "/daily/"}
    usual = whole(waiting())["table"]
    assert (usual["kind"], usual["origin"], usual["rematch"]) == (None, None, True)


def test_the_clock_runs_down_between_frames_of_one_state():
    table = changed(next(one_match(0)), turn_ends_at=NOW + timedelta(seconds=30))
    later = Frames(table, NOW + timedelta(seconds=12), Frames(table, NOW))
    assert json.loads(later.whole(None))["table"]["time_left"] == 18


def test_the_lobby_offers_open_seats_and_unclaimed_bots_seats_in_a_public_match():
    seats = (
        Seat(0, 11, name="Ada"),
        Seat(1, level="easy"),
        Seat(2, level="hard", claimant_id=12, claimant_name="Bo"),
        Seat(3),
    )
    table = waiting(seats=seats, visibility="public", score=(3, 4))
    listed = msgspec.to_builtins(shapes.listed_table(table, table.changed_at))
    assert (listed["free_seats"], listed["score"]) == ((3,), None)
    assert listed["seats"][:2] == (
        {"name": "Ada", "kind": "human", "connected": True},
        {"name": "Otis", "kind": "bot", "level": "easy", "connected": False},
    )
    playing = shapes.listed_table(replace(table, status="playing"), table.changed_at)
    assert (playing.free_seats, playing.score) == ((1, 3), (3, 4))
    assert whole(table)["table"]["seats"][2]["claimant"] == {"id": 12, "name": "Bo"}


def test_frames_keep_no_hold_on_the_ones_before():
    first, second, *_ = one_match(0)
    earlier = Frames(first, NOW)
    later = Frames(second, NOW, earlier)
    later.lean(PLAYERS[0], earlier)
    assert not {id(earlier), id(first)} & set(map(id, gc.get_referents(later)))
