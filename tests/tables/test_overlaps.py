"""One thing happens in the middle of another."""

import pytest

from euchre_site.moderation import bans
from tables import broadcast, log
from tables.services import presence, seating
from tests.tables.club import Party, connect

pytestmark = pytest.mark.django_db


def test_a_resent_state_never_pairs_old_seats_with_a_new_deal(monkeypatch):
    party, load = Party(), log.load

    def leave_and_deal_meanwhile(match):
        monkeypatch.setattr(log, "load", load)
        seating.leave(party.code, party.players[1])
        party.play_until(lambda game: game.scored)
        return load(match)

    monkeypatch.setattr(log, "load", leave_and_deal_meanwhile)
    state = party.state(party.players[1])
    assert (state["seat"], state["view"]["hand"]) == (None, [])


def test_a_socket_that_was_still_opening_at_a_ban_is_ended_too():
    party = Party()
    party.hang_up[1]()
    bans.ban(party.players[1])
    connect(party.code, party.players[1])
    assert len(presence.revoked(broadcast.PROCESS_ID)) == 1
