import json
import re
from random import Random

import pytest
from msgspec.structs import replace

import tables
from euchre import Rules
from tables.store.events import TableChanged
from tests.euchre.positions import redeal
from tests.tables.party import Party, frame

pytestmark = pytest.mark.django_db


def positions(party):
    while not party.game.over:
        yield party.table
        party.move()


def test_redealing_the_cards_a_seat_cannot_see_leaves_its_state_the_same():
    party = Party(rules=Rules(target=5))
    rng = Random(1)
    redealt = 0
    for table in positions(party):
        for seat, player in [*party.players.items(), (None, None)]:
            game = redeal(table.log.game, seat, rng)
            redealt += game != table.log.game
            other = replace(table, log=replace(table.log, game=game))
            assert frame(other, player) == frame(table, player)
    assert redealt > 100


def test_a_spectator_is_told_only_the_turned_card_and_the_cards_played():
    party = Party(rules=Rules(target=5))
    for table in positions(party):
        state = json.loads(frame(table, None))
        del state["view"]["previous"]
        hand = table.log.game.hand
        played = {move.cards[0] for _, move in hand.moves if move.kind == "play"}
        named = set(re.findall(r"\b[789TJQKA][CDHS]\b", json.dumps(state)))
        assert named == {hand.deal.upcard, *played}
        assert (state["seat"], state["view"]["hand"], state["view"]["legal"]) == (None, [], [])


def test_previous_is_the_last_scored_hand_as_the_record_has_it():
    party = Party(rules=Rules(target=5))
    party.play_until(lambda game: game.scored)
    first = party.state()["view"]["previous"]
    record = tables.record_of(party.finish()).to_json()
    assert (first, party.state()["view"]["previous"]) == (record["hands"][0], record["hands"][-1])


def test_every_card_that_cannot_be_played_comes_with_its_reason():
    party = Party(rules=Rules(target=5))
    reasons = []
    for table in positions(party):
        view = json.loads(frame(table, table.on_turn.player_id))["view"]
        if view["phase"] == "play":
            greyed = {card for card in view["hand"] if f"play {card}" not in view["legal"]}
            assert view["why_not"].keys() == greyed
            reasons += view["why_not"].values()
    assert reasons
    assert all(reason.startswith("You must follow") for reason in reasons)


def test_no_repr_on_the_way_to_a_socket_shows_a_hidden_card():
    table = Party().table
    text = repr(
        [table, table.match, table.log, TableChanged(table, (0, 0)), table.log.game.view(0)]
    )
    assert not [card for hand in table.log.game.hand.held for card in hand if f"'{card}'" in text]
