import pytest

import tables
from euchre import Rules
from euchre_site.accounts.models import Player
from euchre_site.moderation import bans
from euchre_site.startup import cleanup
from tables.models import Match, Table
from tests.tables.party import SOLO, Party, browser, guest, member

pytestmark = pytest.mark.django_db


def test_idle_guests_and_dead_tables_go_and_every_finished_match_stays(clock):
    played, deserted = Party(SOLO, rules=Rules(target=1)), Party(SOLO)
    match, account, banned = played.finish(), member(), guest()
    guest()
    bans.ban(banned)
    for party in (played, deserted):
        party.hang_up[0]()
        tables.close_table(party.code)
    Player.objects.update(date_joined=clock.now)
    cleanup.delete_expired()
    assert (Table.objects.count(), Player.objects.count()) == (2, 5)

    clock.skip(31 * 86400)
    live = Party(SOLO)
    cleanup.delete_expired()
    assert [table.code for table in Table.objects.all()] == [live.code]
    assert set(Player.objects.values_list("pk", flat=True)) == {
        played.host,
        account,
        banned,
        live.host,
    }
    assert Match.objects.count() == 2
    assert browser().get(f"/matches/{match.id}/").status_code == 200
