"""Tables that keep time together, and matches that are ended before their rules end them."""

import json
from datetime import timedelta

import pytest

import tables
from euchre import Record, Rules, egn
from euchre_site.history import ledger
from euchre_site.history.models import Appearance
from tables import Ending, Level, Status
from tables.domain import seating
from tables.models import Match
from tables.store.commit import commit
from tests.tables.party import Party, browser, connect, from_the_database, guest, refusal, statuses

pytestmark = pytest.mark.django_db


def scheduled(clock, people=4, come=(), hands=8, **options):
    party = Party.__new__(Party)
    party.players = {seat: guest(f"Player {seat}") for seat in range(people)}
    spec = tables.TableSpec(
        occupants=[party.players.get(seat, Level.MEDIUM) for seat in range(4)],
        rules=Rules(hands=hands),
        policy=tables.SCHEDULED,
        starts_at=clock.now + timedelta(minutes=1),
        **{"turn_seconds": 60} | options,
    )
    party.code = tables.open_table(spec).code
    party.hang_up = {seat: connect(party.code, party.players[seat]) for seat in come}
    return party


def begun(clock, people=4, **options):
    party = scheduled(clock, people, come=range(people), **options)
    clock.run(3)
    assert party.table.in_play
    return party


def play_hands(party, count):
    party.play_until(lambda game: len(game.scored) >= count)


def match_of(party):
    return Match.objects.get(table__code=party.code)


def test_a_table_waits_until_its_start_time_and_then_seats_stand_ins(clock):
    party = scheduled(clock, come=[0, 1, 2])
    clock.run(59)
    assert tables.progress([party.code])[party.code][:3] == (Status.WAITING, 0, (0, 0))
    clock.run(1)
    status, hand, _, seats = tables.progress([party.code, "NOSUCH"])[party.code]
    assert (status, hand) == (Status.PLAYING, 1)
    assert [(seat.present, seat.stand_in) for seat in seats[2:]] == [(True, False), (False, True)]


@pytest.mark.parametrize("end", [tables.end_after_hand, tables.end_now])
def test_a_match_that_is_ended_early_is_finished_and_can_be_gone_over(clock, end):
    party = begun(clock)
    play_hands(party, 1)
    party.move()
    end(party.code)
    end(party.code)
    hands = 1
    if end is tables.end_after_hand:
        assert party.state()["table"]["bell"] and party.table.in_play
        play_hands(party, hands := 2)
    end(party.code)

    match, me = match_of(party), party.players[0]
    result = tables.result_of(match)
    assert (match.ending, len(result.points)) == (Ending.FINISHED, hands)
    ours, theirs = result.score
    assert result.winner == (None if ours == theirs else int(theirs > ours))
    assert from_the_database(party.code) == party.table
    assert tables.progress([party.code])[party.code][:3] == (Status.FINISHED, hands, result.score)
    view = party.state(me)["view"]
    assert (view["turn"], view["legal"], view["winner"]) == (None, [], result.winner)

    client = browser(me)
    record = Record.parse(client.get(f"/api/v1/matches/{match.id}/").json())
    assert record.shuffle and record.match.over and record.match.winner == result.winner
    notation = json.loads(client.get(f"/api/v1/matches/{match.id}/egn/").getvalue())
    assert egn.read(notation).match.score == result.score
    assert statuses(client, match.id) <= {200, 202, 302}
    ledger.count_ended()
    rows = Appearance.objects.filter(match=match)
    assert {(row.hands, row.board, row.absent) for row in rows} == {(hands, "", False)}
    assert client.get("/api/v1/matches/").json()["results"][0]["id"] == str(match.id)


def test_a_match_that_is_ended_level_is_a_tie(clock):
    party = Party(rules=Rules(stick_the_dealer=False))
    for _ in range(8):
        party.move("pass")
    tables.end_now(party.code)
    ledger.count_ended()
    assert tables.result_of(match_of(party)).winner is None
    assert {row.result for row in Appearance.objects.all()} == {"tied"}


def test_a_table_with_no_scored_hand_closes_when_it_is_ended(clock):
    waiting, rung, playing = scheduled(clock), scheduled(clock), begun(clock)
    for _ in range(2):
        tables.end_now(waiting.code)
        tables.end_after_hand(rung.code)
        tables.end_now(playing.code)
    assert waiting.table.closed and rung.table.closed and playing.table.closed
    match = match_of(playing)
    assert (match.ending, tables.result_of(match).score) == (Ending.STOPPED, (0, 0))
    assert tables.played_hands(match)[playing.players[1]] == (1, [])


def test_each_person_has_the_hands_for_which_they_were_there(clock):
    party = scheduled(clock, come=[0, 1], hands=4)
    steady, leaver, late, no_show = party.players.values()
    clock.run(60)
    play_hands(party, 1)
    party.reconnect(2)
    party.hang_up[0]()
    clock.run(31)
    assert party.table.seats[0].stand_in
    tables.leave(party.code, leaver)
    newcomer = guest("Newcomer")
    connect(party.code, newcomer)
    tables.sit_down(party.code, newcomer, 1)
    assert tables.played_hands(party.finish()) == {
        steady: (0, [0, 1, 2, 3]),
        leaver: (1, [0, 1]),
        newcomer: (1, [2, 3]),
        late: (2, [1, 2, 3]),
        no_show: (3, []),
    }


def test_people_keep_their_seats_and_nobody_joins_after_the_bell(clock):
    party = scheduled(clock, people=2, come=[0, 1])
    first, second = party.players.values()
    assert refusal(commit, party.code, seating.sit, first, 2) == "forbidden"
    assert refusal(tables.sit_down, party.code, guest(), 1) == "seat_taken"
    clock.run(3)
    tables.leave(party.code, second)
    assert refusal(tables.sit_down, party.code, second, 2) == "forbidden"
    assert refusal(tables.sit_down, party.code, second, 1) is None
    tables.end_after_hand(party.code)
    assert refusal(tables.sit_down, party.code, guest(), 2) == "forbidden"


def test_the_hands_played_stand_when_the_last_person_leaves(clock):
    party = begun(clock, people=1)
    play_hands(party, 1)
    tables.leave(party.code, party.players[0])
    assert match_of(party).ending == Ending.FINISHED
    assert tables.played_hands(match_of(party)) == {party.players[0]: (0, [0])}


def test_a_table_to_which_nobody_comes_plays_itself_out_with_no_worker(clock):
    party, began = scheduled(clock, hands=2), clock.now
    clock.run(60)
    while party.table.in_play and clock.now < began + timedelta(minutes=3):
        clock.run(1)
    assert party.table.status == Status.FINISHED
    assert not any(hands for _, hands in tables.played_hands(match_of(party)).values())
