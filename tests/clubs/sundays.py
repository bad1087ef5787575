"""Matches at a club's table, played in this process."""

import tables
from tables.domain import hosting
from tables.store import load
from tables.store.commit import commit
from tests.tables.party import Party, browser


def press_play(member):
    """The code of the table that it leads to."""
    return browser(member.player_id).post(f"/clubs/{member.club_id}/play/").url.split("/")[2]


def seated(code):
    return [seat.player_id for seat in load.table(code).seats]


def play_match(members):
    """The first is the host. Bots take any seats that are left."""
    for member in members:
        party = Party.at(press_play(member), member.player_id)
    commit(party.code, hosting.start, party.table.host_id)
    return party.finish()


def winning_team(match):
    return tables.result_of(match).winner
