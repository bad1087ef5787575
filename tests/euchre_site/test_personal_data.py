import gzip
import json
from collections.abc import Iterator
from datetime import date, timedelta

import pytest
from django.utils import timezone

from euchre_site.accounts import personal_data, tokens
from euchre_site.accounts.models import Player
from euchre_site.daily.models import Attempt, Day
from euchre_site.history.models import Upload
from euchre_site.moderation import blocks, reports
from euchre_site.moderation.models import Report
from euchre_site.startup import cleanup
from tests.tables.party import browser, guest, member

pytestmark = pytest.mark.django_db


def test_every_foreign_key_to_the_player_is_registered_by_exactly_one_app():
    relations = Player._meta.get_fields(include_hidden=True)
    existing = [
        f"{each.related_model._meta.label}.{each.field.name}"
        for each in relations
        if each.auto_created and not each.concrete and not each.many_to_many
    ]
    registered = [f"{key.model._meta.label}.{key.field}" for key in personal_data.keys]
    assert sorted(registered) == sorted(existing)


def busy_guest():
    """A guest with something in every app."""
    player, pest = Player.objects.get(pk=guest()), guest("Pest")
    tokens.issue(player, "My program")
    blocks.block(player.pk, pest)
    blocks.mute(player.pk, pest)
    reports.make(player.pk, pest, "Rude")
    reports.make(pest, player.pk, "Ruder")
    Upload.objects.create(player=player, record={"hands": []})
    Attempt.objects.create(player=player, day=Day.objects.create(date=date(2026, 1, 1)))
    return player


def everything(player):
    return {
        name: list(section) if isinstance(section, Iterator) else section
        for name, section in personal_data.export(player).items()
    }


def test_the_download_is_compressed_and_has_a_section_from_every_app():
    answer = browser(busy_guest().pk).get("/account/download/", headers={"Accept-Encoding": "gzip"})
    data = json.loads(gzip.decompress(answer.content))
    assert answer["Content-Disposition"].startswith("attachment")
    assert set(data.pop("player")) == {"id", "name", "face", "username", "email", "date_joined"}
    assert {name: len(rows) for name, rows in data.items()} == {
        **dict.fromkeys(("results", "matches", "chat", "notifications"), 0),
        "lessons": 0,
        **dict.fromkeys(("uploads", "daily", "muted", "blocked", "reports", "tokens"), 1),
        **dict.fromkeys(("friends", "friends_declined", "friend_settings", "invitations"), 0),
        **dict.fromkeys(("device_links", "guest_sessions", "sign_ins", "personal_links"), 0),
        **dict.fromkeys(("clubs", "club_chat", "club_nights", "club_rounds", "club_tally"), 0),
        "club_opening_balances": 0,
        **dict.fromkeys(("reviewed_matches", "mistakes", "puzzles"), 0),
    }


def test_a_guest_who_logs_in_brings_everything_but_tokens_to_the_account():
    visitor, account = busy_guest(), Player.objects.get(pk=member())
    before = everything(visitor) | {"tokens": []}
    personal_data.merge(visitor, account)
    assert everything(account) | {"player": None} == before | {"player": None}
    assert Report.objects.get(reason="Ruder").player == account


def test_a_deleted_player_leaves_only_nameless_scores_and_reports():
    player = busy_guest()
    personal_data.erase(player)
    left = {name for name, rows in everything(player).items() if rows}
    assert left == {"player", "daily", "reports"}
    assert "Ada" not in (player.name, Report.objects.get(reason="Ruder").name)


def test_an_upload_or_a_report_against_them_keeps_an_idle_guest():
    uploader, reported, reporter = guest(), guest(), guest()
    Upload.objects.create(player_id=uploader, record={})
    reports.make(reporter, reported, "Rude")
    Player.objects.update(date_joined=timezone.now() - timedelta(days=31))
    cleanup.delete_expired()
    assert set(Player.objects.values_list("pk", flat=True)) == {uploader, reported}
