import pytest

import tables
from euchre_site.clubs import leaving, signals
from euchre_site.clubs.models import Member
from euchre_site.clubs.table import playing, usual_seats
from tables.domain import hosting, seating
from tables.models import Table
from tables.store import load
from tables.store.commit import commit
from tests.clubs.making import make_club
from tests.clubs.sundays import play_match, press_play, seated
from tests.tables.party import Party, browser, connect, guest, race

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("lost_tasks")]
WEEK = 7 * 24 * 3600


def players(*members):
    return [member and member.player_id for member in members]


def test_play_takes_everyone_to_one_table_with_the_clubs_rules_and_call_link():
    club, members = make_club(rules={"hands": 1}, call_url="https://zoom.us/j/1")
    (code,) = {press_play(member) for member in (*members, members[0])}
    table = load.table(code)
    assert seated(code) == players(*members)
    assert (table.rules, table.call_url) == (club.rules, club.call_url)
    assert (table.origin.url, table.policy.counts) == (club.get_absolute_url(), False)


@pytest.mark.django_db(transaction=True)
def test_four_who_press_at_once_get_one_table():
    _, members = make_club()
    assert race(*((playing.play, member) for member in members)) == [None] * 4
    assert sorted(seated(Table.objects.get().code)) == players(*members)


def test_nothing_is_dealt_until_the_fourth_has_come(clock):
    _, members = make_club()
    for member in members[:3]:
        connect(code := press_play(member), member.player_id)
    clock.run(3600)
    assert load.table(code).status == "waiting"
    connect(press_play(members[3]), members[3].player_id)
    clock.run(4)
    assert load.table(code).status == "playing"


def test_someone_who_looked_in_at_noon_is_not_dealt_in_at_two(clock):
    _, (ann, *others) = make_club()
    press_play(ann)
    clock.run(2 * 3600)
    for member in others:
        connect(code := press_play(member), member.player_id)
    clock.run(60)
    assert load.table(code).status == "waiting"
    assert set(seated(code)) == {None, *players(*others)}


def test_next_week_they_are_in_last_weeks_seats_whoever_comes_first(clock):
    _, members = make_club(rules={"hands": 1})
    old = play_match(members).table.code
    clock.skip(WEEK)
    (code,) = {press_play(member) for member in reversed(members)}
    assert code != old and not tables.is_open(old)
    assert seated(code) == players(*members)


def test_a_match_that_was_put_down_waits_an_hour_but_not_a_week(clock):
    _, (ann, *_) = make_club()
    commit(code := press_play(ann), hosting.start, ann.player_id)
    clock.skip(3600)
    playing.close_forgotten()
    assert press_play(ann) == code
    clock.skip(WEEK - 7200)
    playing.close_forgotten()
    assert not tables.is_open(code)
    assert load.table(press_play(ann)).status == "waiting"


def test_the_organizer_sets_the_usual_seats_and_nobody_has_two():
    club, (ann, bob, cy, dee) = make_club()
    press_play(bob)
    page, chosen = (
        f"/clubs/{club.pk}/seats/",
        {"seat_0": dee.pk, "seat_2": ann.pk, "seat_3": bob.pk},
    )
    assert browser(bob.player_id).post(page, chosen).status_code == 403
    twice = browser(ann.player_id).post(page, chosen | {"seat_1": ann.pk})
    assert twice.status_code == 400 and "in two seats" in twice.text
    browser(ann.player_id).post(page, chosen)
    (code,) = {press_play(member) for member in (cy, ann, bob, dee)}
    assert seated(code) == players(dee, cy, ann, bob)


def test_new_rules_replace_a_waiting_table_only_when_nobody_is_at_it():
    club, (ann, bob, *_) = make_club()
    hang_up = connect(code := press_play(ann), ann.player_id)
    club.rules = {"target": 5}
    club.save()
    assert press_play(bob) == code
    hang_up()
    assert load.table(press_play(ann)).rules == {"target": 5}


def test_a_fifth_member_who_comes_first_takes_nobodys_usual_seat():
    club, (*regulars, fifth) = make_club(5)
    usual_seats.remember(club.pk, dict(enumerate(regulars)))
    (code,) = {press_play(member) for member in (fifth, *regulars, fifth)}
    assert seated(code) == players(*regulars)
    connect(code, fifth.player_id)
    assert load.table(code).has_socket(fifth.player_id)


def test_a_latecomer_gets_their_seat_from_its_bot_and_a_fifth_may_ask_for_another():
    club, (*regulars, fifth) = make_club(5)
    usual_seats.remember(club.pk, dict(enumerate(regulars)))
    party = Party.at(press_play(regulars[0]), regulars[0].player_id)
    commit(party.code, hosting.start, party.host)
    assert press_play(regulars[2]) == press_play(fifth) == party.code
    assert not party.table.claim_of(fifth.player_id)
    commit(party.code, seating.sit, fifth.player_id, 1)
    claims = [seat.claimant_id for seat in party.table.seats]
    assert claims == players(None, fifth, regulars[2], None)


def test_someone_who_is_removed_loses_their_seat_and_a_closed_club_its_table():
    club, (ann, bob, *_) = make_club()
    (code,) = {press_play(ann), press_play(bob)}
    leaving.let_go(bob, Member.Status.REMOVED)
    assert seated(code) == players(ann, None, None, None)
    signals.club_closed.send(None, club=club)
    assert not tables.is_open(code)


def test_a_stranger_can_neither_play_nor_see_the_tally():
    club, _ = make_club()
    for stranger in (browser(), browser(guest())):
        assert stranger.post(f"/clubs/{club.pk}/play/").status_code == 404
        for part in ("tally/", "tally.csv", "matches.csv", "seats/", "notebook/"):
            assert stranger.get(f"/clubs/{club.pk}/{part}").status_code == 404
    assert not Table.objects.exists()
