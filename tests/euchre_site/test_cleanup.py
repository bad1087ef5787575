import pytest
from django.db import connection

import tables
from euchre import Rules
from euchre_site.accounts.models import Player
from euchre_site.moderation import bans
from euchre_site.startup import cleanup
from tables.models import ChatLine, Match, Move, Table
from tests.tables.party import SOLO, Party, browser, guest, member

pytestmark = pytest.mark.django_db


def clean_up():
    while cleanup.delete_expired():
        pass


def test_idle_guests_and_dead_tables_go_and_every_finished_match_stays(clock):
    played, deserted = Party(SOLO, rules=Rules(target=1)), Party(SOLO)
    match, account, banned = played.finish(), member(), guest()
    guest()
    bans.ban(banned)
    for party in (played, deserted):
        party.hang_up[0]()
        tables.close_table(party.code)
    Player.objects.update(date_joined=clock.now)
    clean_up()
    assert (Table.objects.count(), Player.objects.count()) == (2, 5)

    clock.skip(31 * 86400)
    live = Party(SOLO)
    clean_up()
    assert [table.code for table in Table.objects.all()] == [live.code]
    assert set(Player.objects.values_list("pk", flat=True)) == {
        played.host,
        account,
        banned,
        live.host,
    }
    assert Match.objects.count() == 2
    assert browser().get(f"/matches/{match.id}/").status_code == 200


def test_a_backlog_of_any_size_goes_a_few_rows_at_a_time(clock, monkeypatch):
    party = Party(SOLO)
    party.play_until(lambda game: len(game.scored) == 2)
    tables.close_table(party.code)
    ChatLine.objects.bulk_create(
        ChatLine(table=Table.objects.get(), player_id=party.host, text="Hi") for _ in range(45)
    )
    for _ in range(7):
        guest()
    clock.skip(31 * 86400)
    for name, value in ("BATCH_SIZE", 3), ("BATCH_OF_PARTS", 10), ("SECONDS_A_CALL", 0):
        monkeypatch.setattr(cleanup, name, value)
    deleted = []

    def note(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if sql.startswith("DELETE"):
            deleted.append(context["cursor"].rowcount)
        return result

    with connection.execute_wrapper(note):
        assert cleanup.delete_expired() and Move.objects.exists()
        clean_up()
    assert max(deleted) == 10
    assert not any(model.objects.exists() for model in (Table, Match, Move, ChatLine, Player))
