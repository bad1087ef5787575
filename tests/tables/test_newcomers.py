"""Late friends, visitors and strangers who drop in, and the host's say over them."""

import json

import pytest

import tables
from euchre import Rules
from euchre_site.moderation import bans
from tables.domain import access, calls, hosting, lifecycle, seating
from tables.infra import hub
from tables.infra.refusals import Refusal
from tables.sockets import chat
from tables.store.commit import commit
from tables.upkeep import connections
from tests.tables.party import (
    Party,
    browser,
    connect,
    from_the_database,
    guest,
    member,
    race,
    refusal,
    say,
)

pytestmark = pytest.mark.django_db

ALONE = ("person", "easy", "easy", "easy")
TWO = ("person", "person", "easy", "easy")


def arrives(party, name="Late"):
    connect(party.code, player := guest(name))
    return player


def names(party, viewer, field):
    return [person["name"] for person in party.state(viewer)["table"][field]]


def test_a_late_friend_is_seen_and_heard_and_has_a_bots_seat_at_the_next_deal():
    party = Party(ALONE, locked=False)
    late, watcher = arrives(party), arrives(party, "Watcher")
    assert party.state(late)["table"]["joinable"]
    commit(party.code, seating.sit, late, 2)
    assert (party.seat(2)["claimant"]["name"], party.state(late)["view"]["hand"]) == ("Late", [])
    say(party.code, late, "Sorry")
    say(party.code, watcher, "Psst")
    for listener in party.host, late:
        assert [json.loads(line)["text"] for line in chat.recent(party.table, listener)] == [
            "Sorry"
        ]
    party.play_until(lambda game: game.scored)
    assert party.state(late)["seat"] == 2


def test_between_matches_a_bots_seat_is_taken_at_once_unless_the_table_is_locked():
    party = Party(ALONE, start=False)
    late = arrives(party)
    assert refusal(commit, party.code, seating.sit, late, 1) == "seat_taken"
    assert refusal(commit, party.code, access.lock, late, False) == "forbidden"
    commit(party.code, access.lock, party.host, False)
    commit(party.code, seating.sit, late, 1)
    assert party.state(late)["seat"] == 1


def test_locking_the_table_turns_away_whoever_is_waiting():
    party = Party(ALONE, locked=False)
    commit(party.code, seating.sit, late := arrives(party), 1)
    commit(party.code, access.lock, party.host, True)
    assert party.seat(1)["claimant"] is None
    with pytest.raises(Refusal, match="locked"):
        commit(party.code, seating.sit, late, 1)


def test_nobody_joins_in_the_middle_of_a_rated_match():
    party = Party(ALONE, locked=False, rated=True)
    assert not party.state()["table"]["joinable"]
    assert refusal(commit, party.code, seating.sit, member(), 1) == "forbidden"


def test_a_claim_waits_for_its_socket_and_outlasts_a_reload(clock):
    party, late = Party(ALONE, locked=False), guest()
    commit(party.code, seating.sit, late, 1)
    party.play_until(lambda game: game.scored)
    assert party.seat(1)["kind"] == "bot"
    clock.run(9)
    connect(party.code, late)()
    clock.run(9)
    hang_up = connect(party.code, late)
    clock.run(1)
    assert party.seat(1)["claimant"]["id"] == late
    hang_up()
    clock.run(10)
    assert party.seat(1)["claimant"] is None


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("start", [False, True])
def test_two_who_ask_for_one_bots_seat_at_once_do_not_both_get_it(start):
    party = Party(ALONE, locked=False, start=start)
    codes = race(*[(commit, party.code, seating.sit, arrives(party), 1) for _ in range(2)])
    assert set(codes) == {None, "seat_taken"}


def test_only_the_people_at_a_private_table_see_who_has_its_link_open():
    party, public = Party(TWO, start=False), Party(visibility="public")
    version, visitor = party.table.version, arrives(party, "Vi")
    assert party.table.version > version
    hang_up = connect(party.code, other := guest("Wes"))
    assert names(party, party.players[1], "visitors") == ["Vi", "Wes"]
    assert names(party, None, "visitors") == names(party, other, "visitors") == []
    browser(visitor).patch("/api/v1/me/", {"name": "Viola"}, "application/json")
    hang_up()
    assert names(party, party.host, "visitors") == ["Viola"]
    assert party.table == from_the_database(party.code)
    arrives(public)
    assert names(public, public.host, "visitors") == []


def test_the_host_exchanges_two_seats_and_those_who_moved_are_asked_again():
    party = Party(TWO, rules=Rules(hands=1))
    assert refusal(commit, party.code, hosting.move_seat, party.host, 1, 2) == "forbidden"
    party.finish()
    friend, bot = party.players[1], party.seat(2)["name"]
    commit(party.code, lifecycle.ask_for_rematch, friend)
    assert refusal(commit, party.code, hosting.move_seat, friend, 1, 2) == "forbidden"
    commit(party.code, hosting.move_seat, party.host, 1, 2)
    assert (party.seat(2)["player"], party.seat(2)["wants_rematch"]) == (friend, False)
    assert party.seat(1)["name"] == bot


def test_a_removed_person_is_told_so_and_can_be_let_back():
    party = Party(TWO, start=False)
    friend = party.players[1]
    commit(party.code, hosting.remove, party.host, 1, friend)
    assert names(party, party.host, "removed") == names(party, friend, "removed") == ["Player 1"]
    assert names(party, arrives(party), "removed") == []
    for command, *rest in (seating.sit, 2), (lifecycle.ask_for_rematch,):
        with pytest.raises(Refusal, match="removed you"):
            commit(party.code, command, friend, *rest)
    assert refusal(commit, party.code, access.allow_back, friend, friend) == "forbidden"
    commit(party.code, access.allow_back, party.host, friend)
    assert refusal(commit, party.code, seating.sit, friend, 1) is None


def test_a_banned_person_is_told_of_the_ban_and_is_no_longer_named():
    party = Party(TWO, start=False)
    commit(party.code, hosting.remove, party.host, 1)
    bans.ban(party.players[1])
    (told,) = connections.revoked(hub.PROCESS_ID).values()
    assert "banned" in told
    assert names(party, party.host, "removed") == []


def test_a_removal_follows_a_guest_into_their_account():
    party, account = Party(TWO, start=False), member()
    commit(party.code, hosting.remove, party.host, 1)
    tables.pass_on(party.players[1], account, tables.Profile("Ada"))
    assert refusal(commit, party.code, seating.sit, account, 1) == "forbidden"


@pytest.mark.django_db(transaction=True)
def test_a_removal_that_races_a_change_of_chair_never_removes_the_newcomer():
    party = Party(("person", "person", "open", "open"), start=False)
    meant, newcomer = party.players[1], arrives(party)

    def change_chairs():
        refusal(commit, party.code, seating.sit, meant, 2)
        commit(party.code, seating.sit, newcomer, 1)

    removal, _ = race((commit, party.code, hosting.remove, party.host, 1, meant), (change_chairs,))
    assert (removal, party.table.removed) in [(None, (meant,)), ("stale", ())]
    assert refusal(commit, party.code, hosting.remove, party.host, 1, meant) == "stale"
    assert party.seat(1)["player"] == newcomer


def test_a_game_that_strangers_may_drop_in_on_has_a_clock_only_while_one_is_there():
    party = Party(ALONE)
    commit(party.code, calls.set_link, party.host, "zoom.us/j/1")
    commit(party.code, access.drop_in, party.host, True)
    assert (tables.public_tables().get().code, party.table.call_url) == (party.code, "")
    commit(party.code, seating.sit, stranger := arrives(party), 1)
    assert party.table.turn_seconds is None
    party.play_until(lambda game: game.scored and game.turn == 1)
    assert party.state()["table"]["time_left"] > 0
    commit(party.code, seating.leave, stranger)
    assert (party.table.turn_seconds, party.table.turn_ends_at) == (None, None)
    commit(party.code, access.drop_in, party.host, False)
    assert not tables.public_tables()


def test_a_game_that_was_open_to_strangers_is_private_again_once_it_is_put_down(clock):
    party = Party(ALONE)
    commit(party.code, access.drop_in, party.host, True)
    party.hang_up[0]()
    clock.run(600)
    assert (party.table.in_play, party.table.is_public) == (True, False)


def test_strangers_who_drop_in_never_get_the_chat_from_before():
    party, stranger = Party(("person", "easy", "easy", "easy")), guest()
    say(party.code, party.host, "The key is under the mat")
    commit(party.code, access.drop_in, party.host, True)
    say(party.code, party.host, "Welcome")
    commit(party.code, seating.sit, stranger, 1)
    for is_open in True, False:
        commit(party.code, access.drop_in, party.host, is_open)
        for listener in stranger, None:
            lines = chat.recent(party.table, listener)
            assert [json.loads(line)["text"] for line in lines] == ["Welcome"]


def test_nobody_drops_in_on_a_rated_table():
    party = Party(ALONE, rated=True)
    assert refusal(commit, party.code, access.drop_in, party.host, True) == "forbidden"
