import json
import re
from dataclasses import replace
from random import Random

import pytest

from euchre import Rules
from tables import selectors, states
from tests.euchre.positions import redeal
from tests.tables.club import Party

pytestmark = pytest.mark.django_db


def frame(live, player):
    return states.frame(states.snapshot(live), player)


def positions(party):
    while not party.game.over:
        yield party.live
        party.move()


def test_redealing_the_cards_a_seat_cannot_see_leaves_its_state_the_same():
    party = Party(rules=Rules(target=5))
    rng = Random(1)
    redealt = 0
    for live in positions(party):
        for seat, player in [*party.players.items(), (None, None)]:
            game = redeal(live.progress.game, seat, rng)
            redealt += game != live.progress.game
            other = replace(live, progress=replace(live.progress, game=game))
            assert frame(other, player) == frame(live, player)
    assert redealt > 100


def test_a_spectator_is_told_only_the_turned_card_and_the_cards_played():
    party = Party(rules=Rules(target=5))
    for live in positions(party):
        state = json.loads(frame(live, None))
        del state["view"]["previous"]
        hand = live.progress.game.hand
        played = {move.cards[0] for _, move in hand.moves if move.kind == "play"}
        named = set(re.findall(r"\b[789TJQKA][CDHS]\b", json.dumps(state)))
        assert named == {hand.deal.upcard, *played}
        assert (state["seat"], state["view"]["hand"], state["view"]["legal"]) == (None, [], [])


def test_previous_is_the_last_scored_hand_as_the_record_has_it():
    party = Party(rules=Rules(target=5))
    party.play_until(lambda game: game.scored)
    first = party.state()["view"]["previous"]
    record = selectors.record(party.finish()).to_json()
    assert (first, party.state()["view"]["previous"]) == (record["hands"][0], record["hands"][-1])


def test_every_card_that_cannot_be_played_comes_with_its_reason():
    party = Party(rules=Rules(target=5))
    reasons = []
    for live in positions(party):
        view = json.loads(frame(live, live.on_turn.player_id))["view"]
        if view["phase"] == "play":
            greyed = {card for card in view["hand"] if f"play {card}" not in view["legal"]}
            assert view["why_not"].keys() == greyed
            reasons += view["why_not"].values()
    assert reasons
    assert all(reason.startswith("You must follow") for reason in reasons)


def test_no_repr_on_the_way_to_a_socket_shows_a_hidden_card():
    live = Party().live
    text = repr([live, states.snapshot(live), live.progress.game.view(0)])
    assert not [
        card for hand in live.progress.game.hand.held for card in hand if f"'{card}'" in text
    ]
