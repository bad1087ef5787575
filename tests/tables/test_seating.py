import pytest

import tables
from tables.domain import hosting, seating
from tables.store.commit import commit
from tests.tables.party import Party, guest, race, refusal

pytestmark = pytest.mark.django_db

WAITING = ("person", "open", "open", "easy")


def kinds(party):
    return [seat["kind"] for seat in party.state()["table"]["seats"]]


def test_asking_for_a_second_seat_gives_up_the_first():
    party = Party(WAITING, start=False)
    commit(party.code, seating.sit, party.host, 1)
    assert kinds(party) == ["open", "human", "open", "bot"]


@pytest.mark.django_db(transaction=True)
def test_two_players_who_ask_for_one_seat_at_once_do_not_both_get_it():
    party = Party(WAITING, start=False)
    codes = race(*[(commit, party.code, seating.sit, guest(), 1) for _ in range(3)])
    assert sorted(map(str, codes)) == ["None", "seat_taken", "seat_taken"]


@pytest.mark.django_db(transaction=True)
def test_one_player_who_asks_for_two_seats_at_once_gets_one():
    party, player = Party(WAITING, start=False), guest()
    race((commit, party.code, seating.sit, player, 1), (commit, party.code, seating.sit, player, 2))
    assert kinds(party).count("human") == 2


def test_only_the_host_starts_and_bots_fill_the_open_seats():
    party = Party(("person", "person", "open", "easy"), start=False)
    assert refusal(commit, party.code, hosting.start, party.players[1]) == "forbidden"
    commit(party.code, hosting.start, party.host)
    seats = party.state()["table"]["seats"]
    assert [seat.get("level") for seat in seats] == [None, None, "medium", "easy"]


def test_starting_again_never_deals_again():
    party = Party()
    before = party.state(party.host)
    assert refusal(commit, party.code, hosting.start, party.host) == "stale"
    assert party.state(party.host) == before


def test_when_the_host_leaves_another_person_can_start():
    party = Party(("person", "person", "open", "open"), start=False)
    commit(party.code, seating.leave, party.host)
    assert party.state(party.players[1])["is_host"]
    assert refusal(commit, party.code, hosting.start, party.host) == "forbidden"
    assert refusal(commit, party.code, hosting.start, party.players[1]) is None


def test_a_bot_takes_over_from_someone_who_leaves_in_mid_match():
    party = Party()
    commit(party.code, seating.leave, party.players[1])
    assert kinds(party) == ["human", "bot", "human", "human"]
    assert party.state(party.players[1])["view"]["hand"] == []


def test_the_table_closes_when_the_last_person_leaves():
    party = Party(("person", "easy", "easy", "easy"))
    commit(party.code, seating.leave, party.host)
    assert not tables.is_open(party.code)
    assert not tables.tables_of(party.host)
