"""A database that is not from this version, or is still in an earlier one's hands."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from euchre_site import cli
from euchre_site.celery import app
from euchre_site.startup import schema, services
from euchre_site.startup.environment import BadSetting
from euchre_site.startup.schema import Schema
from tables.models import Process
from tests.support.process import LOOPBACK, free_port

pytestmark = pytest.mark.django_db


@pytest.fixture
def applied(monkeypatch):
    """The record of migrations. A test's transaction must outlive the code's `close`."""
    monkeypatch.setattr(connection, "close", lambda: None)
    return MigrationRecorder(connection).migration_qs


@pytest.fixture
def earlier(applied):
    newest = applied.filter(app="tables").latest("name")
    applied.filter(pk=newest.pk).delete()
    return newest


@pytest.fixture
def complaint(monkeypatch, capsys):
    def complaint(*arguments):
        assert cli.main(["manage", *arguments]) == 1
        [line] = capsys.readouterr().err.splitlines()
        return line

    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")  # The command changes it.
    monkeypatch.setattr("django.setup", lambda: None)
    return complaint


def test_a_later_versions_database_is_neither_served_nor_worked_on(applied):
    applied.create(app="auth", name="9999_from_a_newer_django")
    assert schema.found() is Schema.CURRENT
    applied.create(app="tournaments", name="0001_initial")
    for start in services.migrate, schema.wait_until_current:
        with pytest.raises(BadSetting, match="later version"):
            start()


@pytest.mark.parametrize("command", ["createsuperuser", "changepassword", "rebuild_statistics"])
def test_a_command_that_is_run_before_the_migration_asks_for_it(earlier, complaint, command):
    assert "euchre serve" in complaint(command)


def test_a_worker_waits_for_the_migration(earlier, monkeypatch, caplog):
    monkeypatch.setattr(schema.time, "sleep", lambda seconds: earlier.save())
    schema.wait_until_current()
    assert schema.found() is Schema.CURRENT
    assert "The worker waits" in caplog.text


def test_nothing_is_migrated_under_an_earlier_web_process_that_still_beats(earlier, monkeypatch):
    old = Process.objects.create(id="0" * 32, beat_at=timezone.now())
    monkeypatch.setattr(schema.time, "sleep", lambda seconds: None)
    schema.refuse_while_served()

    old.beat_at += timedelta(seconds=1)
    monkeypatch.setattr(schema.time, "sleep", lambda seconds: old.save())
    with pytest.raises(BadSetting, match="still serving"):
        services.migrate()


def test_no_turn_is_sent_where_a_worker_from_the_first_release_listens():
    queue = app.amqp.router.route({}, "bots.tasks.play_turns")["queue"]
    assert queue.name not in ("celery", "reviews")


def test_an_empty_database_is_not_passed_off_as_a_backup(applied, monkeypatch, tmp_path):
    applied.delete()
    monkeypatch.setattr(connection, "vendor", "sqlite")
    with pytest.raises(CommandError, match="is empty"):
        call_command("backup", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


def test_a_test_mail_that_does_not_go_is_a_failure(complaint, settings):
    assert "EMAIL_URL is not set" in complaint("sendtestemail", "ada@example.org")
    settings.SENDS_EMAIL = True
    settings.EMAIL_DELIVERY_BACKEND = "euchre_site.accounts.smtp.Backend"
    settings.EMAIL_BACKEND = "euchre_site.accounts.outbox.Backend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = LOOPBACK, free_port(), 1
    assert "refused" in complaint("sendtestemail", "ada@example.org")
