from datetime import UTC, datetime

import pytest

import bots
from bots.tasks import play_turns
from euchre_site.daily import tasks
from euchre_site.daily.models import Day
from euchre_site.history import ledger
from euchre_site.ratings.models import Standing
from tables.domain import play, seating
from tables.store.commit import commit
from tests.tables.party import Party, browser, connect, guest, member, refusal, statuses

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("lost_tasks")]


@pytest.fixture(autouse=True)
def noon(clock):
    clock.now = datetime(2030, 1, 10, 12, tzinfo=UTC)


def begin(player, query=""):
    return Party.at(browser(player).post(f"/daily/{query}").url.split("/")[2], player)


def page(player, query=""):
    return browser(player).get(f"/daily/{query}").context


def play_as_hard(party, hands=8):
    while len(party.game.scored) < hands:
        turn = play.turn_at(party.table)
        if turn.level:
            play_turns(*turn.id)
        else:
            party.move(bots.choose("hard", turn.view, turn.seed))


def test_the_same_moves_meet_the_same_deals_and_answers_and_hard_scores_its_own_par():
    first, second = begin(member()), begin(member())
    play_as_hard(first)
    play_as_hard(second, hands=3)
    assert second.game.scored[:3] == first.game.scored[:3]
    tasks.set_par("2030-01-10")
    shown = page(first.host)
    assert [yours for yours, _, _ in shown["hands"]] == Day.objects.get().par
    assert shown["share"].endswith("⬜" * 8 + "\n+0 against Hard")


def test_the_first_par_stands_though_another_worker_was_finding_a_different_one(monkeypatch):
    begin(member())

    def choose(level, view, seed):
        Day.objects.update(par=[4] * 8)
        return view.legal[0]

    monkeypatch.setattr(bots, "choose", choose)
    tasks.set_par("2030-01-10")
    assert Day.objects.get().par == [4] * 8


def test_the_bots_see_each_deal_from_nothing_all():
    party = begin(member())
    party.play_until(lambda game: game.scored)
    view = play.turn_at(party.table).view
    assert (view.score, view.scored, party.table.allows_hints) == ((0, 0), (), False)


def test_there_is_one_attempt_which_outlives_its_table():
    party = begin(member())
    party.play_until(lambda game: len(game.scored) == 2 and game.hand.trick)
    before = party.game
    assert begin(party.host).code == party.code
    commit(party.code, seating.leave, party.host)
    resumed = begin(party.host)
    assert resumed.game == before
    resumed.finish()
    assert browser(party.host).post("/daily/").context["attempt"].match_id == resumed.table.match.id
    ledger.count_ended()
    assert not Standing.objects.exists()


def test_nobody_sees_todays_deals_before_finishing_their_own(clock):
    early, late = begin(member()), begin(member())
    for outsider in (late.host, guest(), None):
        assert refusal(connect, early.code, outsider) == "forbidden"
        assert early.state(outsider)["view"] is None
    match = early.finish()
    for outsider in (late.host, guest(), None):
        assert statuses(browser(outsider), match.id) == {404}
    assert "hands" not in page(late.host)
    late.finish()
    assert 404 not in statuses(browser(late.host), match.id)
    clock.skip(86400)
    assert 404 not in statuses(browser(), match.id)


def test_a_guest_plays_yesterdays_deals_unranked_and_nobody_plays_tomorrows(clock):
    ranked, visitor = begin(member()), guest()
    ranked.finish()
    assert browser(visitor).post("/daily/?day=2030-01-10").status_code == 403
    assert browser(ranked.host).post("/daily/?day=2030-01-11").status_code == 404
    clock.skip(86400)
    late = begin(visitor)
    assert late.game.hand.deal == ranked.game.scored[0].deal != begin(ranked.host).game.hand.deal
    late.finish()
    shown = page(visitor)
    assert ([row.player_id for _, row in shown["board"]], shown["others"]) == ([ranked.host], 1)


def test_a_streak_counts_days_in_a_row_and_ends_with_a_missed_one(clock):
    player, streaks = member(), []
    for plays in (True, True, False, False):
        if plays:
            begin(player).finish()
        streaks.append(page(player)["streak"])
        clock.skip(86400)
    assert streaks == [1, 2, 2, 0]
