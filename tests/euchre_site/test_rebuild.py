from contextlib import contextmanager

import pytest
from django.db import connection

import tables
from euchre_site.history import ledger, rebuild
from euchre_site.history.models import Appearance, Tally
from euchre_site.ratings.models import Rating, RatingStep, Standing
from tables.domain import hosting
from tables.store.commit import commit
from tests.euchre_site.test_ledger import books, counted, standings
from tests.tables.party import Party

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    """Four people who have played two rated matches."""
    party = Party(rated=True)
    counted(party)
    play_again(party)
    return party


def play_again(party):
    commit(party.code, hosting.start, party.host)
    counted(party)


def after_each_write(monkeypatch, action):
    @contextmanager
    def then_act():
        yield
        action()

    monkeypatch.setattr(rebuild, "then_rest", then_act)


def test_the_books_are_whole_wherever_a_rebuild_might_stop(party, monkeypatch):
    before, seen = books(), []
    after_each_write(monkeypatch, lambda: seen.append(books()))
    rebuild.run()
    assert seen == [before] * (2 + 4)


def test_a_rebuild_mends_every_figure(party):
    before = books()
    Appearance.objects.update(hands=0, rating_after=7)
    RatingStep.objects.update(mu=7)
    for model in Tally, Rating, Standing:
        model.objects.all().delete()
    rebuild.run()
    assert books() == before


@pytest.mark.parametrize("write", [1, 3], ids=["among the matches", "among the players"])
def test_a_match_that_ends_during_a_rebuild_counts_once(party, monkeypatch, write):
    RatingStep.objects.update(mu=7)
    writes = iter(range(1, 99))
    after_each_write(monkeypatch, lambda: next(writes) == write and play_again(party))
    rebuild.run()
    for board in "wins", "rating":
        assert [played for played, _ in standings(board).values()] == [3] * 4
    during = books()
    rebuild.run()
    assert books() == during


def test_no_match_is_replayed_inside_a_transaction(monkeypatch):
    depths, replay, outside = [], tables.replay, len(connection.atomic_blocks)

    def noting(match):
        depths.append(len(connection.atomic_blocks))
        return replay(match)

    monkeypatch.setattr(tables, "replay", noting)
    Party().finish()
    ledger.count_ended()
    rebuild.run()
    assert depths == [outside] * 2
