"""Tables that belong to something: their spec, policy, origin and stored result."""

from datetime import timedelta

import pytest

import tables
from euchre import Rules
from tables import HeadStart, Level, NoShow, Origin, Policy, TableSpec
from tables.domain import hosting, lifecycle, seating
from tables.models import Match, Table
from tables.store import results
from tables.store.commit import commit
from tests.tables.party import Party, connect, guest, refusal

pytestmark = pytest.mark.django_db

EVENT = Origin("event", "7", "Round 1", "/events/7/")


def opened(people=1, **options):
    players = [guest() for _ in range(people)]
    occupants = [*players, *[Level.EASY] * (4 - people)]
    table = tables.open_table(TableSpec(occupants=occupants, **options))
    return Party.at(table.code, players[0]), players


def test_many_tables_open_together_or_not_at_all():
    good = [TableSpec(occupants=[guest(), None, None, None]) for _ in range(3)]
    twice = guest()
    bad = TableSpec(occupants=[twice, twice, None, None])
    assert refusal(tables.open_tables, [*good, bad]) == "bad_message"
    assert not Table.objects.exists()
    assert len({table.code for table in tables.open_tables(good)}) == Table.objects.count() == 3


def test_the_screen_is_given_the_origins_label_and_way_back():
    party, [player] = opened(origin=EVENT)
    shown = party.state(player)["table"]
    assert (shown["kind"], shown["origin"]) == ("event", {"label": "Round 1", "url": "/events/7/"})


def test_admission_is_told_the_policy_and_the_origin(monkeypatch):
    asked = []

    def check(player_id, others, **terms):
        asked.append(terms)
        return tables.Profile("Ada")

    monkeypatch.setattr("euchre_site.moderation.admission.check", check)
    opened(origin=EVENT, policy=Policy(hints=False))
    assert asked == [{"rated": False, "policy": Policy(hints=False), "origin": EVENT}]


def test_each_part_of_a_policy_holds_by_itself():
    party, _ = opened(policy=Policy(watchable=False))
    assert refusal(connect, party.code, guest()) == "forbidden"
    party, [player] = opened(policy=Policy(rematch=False), head_start=HeadStart())
    connect(party.code, guest())
    party.finish()
    assert refusal(commit, party.code, lifecycle.ask_for_rematch, player) == "forbidden"
    party, _ = opened(policy=Policy(fixed_seats=True), visibility="public", head_start=HeadStart())
    assert refusal(commit, party.code, seating.sit, guest(), 1) == "forbidden"
    opener = guest()
    party, _ = opened(policy=Policy(has_host=False), opener_id=opener)
    connect(party.code, opener)
    assert refusal(commit, party.code, hosting.start, opener) == "forbidden"


def test_tables_with_one_secret_are_dealt_the_same_cards():
    first, second = (opened(secret="shared", head_start=HeadStart())[0] for _ in range(2))
    assert first.game.hand.deal == second.game.hand.deal


def test_a_table_begins_at_its_start_time_if_its_people_are_there(clock):
    party, _ = opened(starts_at=clock.now + timedelta(minutes=5))
    clock.run(299)
    assert party.table.status == "waiting"
    clock.run(1)
    assert party.table.status == "playing"


@pytest.mark.parametrize(("no_show", "status"), [("wait", "waiting"), ("stand_in", "playing")])
def test_a_no_show_is_waited_for_or_stood_in_for_after_a_minute(clock, no_show, status):
    party, _ = opened(2, starts_at=clock.now, policy=Policy(no_show=NoShow(no_show)))
    clock.run(59)
    assert party.table.status == "waiting"
    clock.run(1)
    assert party.table.status == status
    assert party.seat(1)["stand_in"] == ("away" if status == "playing" else None)


def test_a_table_that_never_pauses_plays_to_the_end_with_nobody_there(clock, lost_tasks):
    spec = TableSpec(
        occupants=[guest(), *[Level.EASY] * 3],
        rules=Rules(hands=2),
        policy=Policy(pauses=False),
        head_start=HeadStart(),
    )
    code = tables.open_table(spec).code
    for _ in range(70):
        clock.run(31)
    assert Table.objects.get(code=code).status == "finished"


def test_a_match_stores_its_result_and_an_older_one_gives_the_same():
    party = Party(rules=Rules(hands=3))
    match = party.finish()
    result, game = tables.result_of(match), party.game
    assert (result.score, result.winner) == (game.score, game.winner)
    assert result.points == tuple(hand.points for hand in game.scored)
    Match.objects.update(result=None)
    assert tables.result_of(Match.objects.get()) == result


def test_each_consumer_is_handed_each_of_its_results_once(monkeypatch):
    monkeypatch.setattr(results, "_consumers", {"all": None, "events": "event"})
    ordinary = Party(rules=Rules(hands=1)).finish()
    event = opened(origin=EVENT, rules=Rules(hands=1), head_start=HeadStart())[0].finish()
    assert list(tables.pending_results("events")) == [event]
    assert [tables.acknowledge_result("events", event) for _ in range(2)] == [True, False]
    assert list(tables.pending_results("all")) == [ordinary, event]
    assert not tables.pending_results("events")
