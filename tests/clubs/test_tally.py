import csv
from datetime import timedelta

import pytest
from django.utils import timezone

import tables
from euchre_site.accounts.models import Player
from euchre_site.clubs.models import TallyLine
from euchre_site.clubs.table import counting, playing, tally, usual_seats
from tables.domain import hosting
from tables.store.commit import commit
from tests.clubs.making import make_club
from tests.clubs.sundays import play_match, press_play, winning_team
from tests.tables.party import browser, race

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("lost_tasks")]


def figures(rows):
    return {tuple(row.members): (row.won, row.lost) for row in rows}


def copy_in(by, member, partner, won, lost):
    entry = {"member": member.pk, "partner": partner.pk, "won": won, "lost": lost}
    return browser(by.player_id).post(f"/clubs/{by.club_id}/notebook/", entry)


@pytest.mark.django_db(transaction=True)
def test_a_match_is_tallied_once_though_three_processes_count_it():
    club, members = make_club(rules={"hands": 1})
    won = winning_team(play_match(members))
    assert race(*[(counting.count_ended,)] * 3) == [None] * 3
    pairs, people = tally.of(club.pk)
    assert figures(pairs) == {tuple(members[won::2]): (1, 0), tuple(members[1 - won :: 2]): (0, 1)}
    assert [(row.won, row.lost) for row in people] == [(1, 0), (1, 0), (0, 1), (0, 1)]
    assert not tables.pending_results(counting.CONSUMER).exists()


def test_the_tally_goes_on_from_the_notebook_and_a_second_entry_replaces_the_first():
    club, (ann, bob, cy, dee) = make_club(rules={"hands": 1})
    copy_in(ann, ann, cy, 1, 1)
    copy_in(ann, cy, ann, 212, 198)
    copy_in(ann, ann, bob, 5, 0)
    lost = winning_team(play_match([ann, bob, cy, dee]))
    counting.count_ended()
    pairs, people = tally.of(club.pk)
    assert figures(pairs)[ann, cy] == (213 - lost, 198 + lost)
    assert figures(people)[ann,] == (218 - lost, 198 + lost)
    copy_in(ann, bob, ann, 0, 0)
    assert (ann, bob) not in figures(tally.of(club.pk).pairs)


def test_a_wrong_notebook_entry_is_refused_with_its_cause():
    club, (ann, bob, *_) = make_club()
    _, (outsider, *_) = make_club()
    assert copy_in(bob, ann, bob, 1, 1).status_code == 403
    assert "two different people" in copy_in(ann, bob, bob, 1, 1).text
    assert "not in the club" in copy_in(ann, bob, outsider, 1, 1).text
    assert 'value="-3"' in copy_in(ann, ann, bob, -3, 1).text
    assert tally.of(club.pk) == ([], [])


def test_a_streak_follows_the_order_of_play_and_a_tie_ends_it():
    club, (ann, *_) = make_club()
    results = [True, True, True, None, True, False, False]
    for ago, won in enumerate(reversed(results)):
        TallyLine.objects.create(member=ann, won=won, ended_at=timezone.now() - timedelta(ago))
    (row,) = tally.of(club.pk).people
    assert (row.won, row.lost, row.tied, row.best_streak) == (4, 2, 1, 3)
    assert row.streak_words == "Lost 2 in a row"


def test_practice_against_bots_is_listed_but_neither_tallied_nor_remembered():
    club, (ann, *_) = make_club(rules={"hands": 1})
    match = play_match([ann])
    counting.count_ended()
    page = browser(ann.player_id).get(f"/clubs/{club.pk}/tally/").text
    assert "Practice" in page and f"/matches/{match.pk}/replay/" in page
    assert tally.of(club.pk) == ([], []) and usual_seats.of(club.pk) == [None] * 4


def test_a_match_that_was_never_finished_adds_nothing():
    club, members = make_club()
    (code,) = {press_play(member) for member in members}
    commit(code, hosting.start, members[0].player_id)
    playing.close(club.pk)
    assert tables.pending_results(counting.CONSUMER).exists()
    counting.count_ended()
    assert not TallyLine.objects.exists() and not tables.pending_results(counting.CONSUMER)


def test_the_spreadsheets_put_the_winners_first_and_keep_a_name_as_text():
    club, members = make_club(rules={"hands": 1})
    match = play_match(members)
    counting.count_ended()
    Player.objects.filter(pk=members[winning_team(match)].player_id).update(name="=1+1")

    def first_row(name):
        answer = browser(members[0].player_id).get(f"/clubs/{club.pk}/{name}.csv")
        return next(csv.DictReader(answer.getvalue().decode("utf-8-sig").splitlines()))

    total, played = first_row("tally"), first_row("matches")
    assert (total["player"], total["won"], total["lost"]) == ("'=1+1", "1", "0")
    assert (played["player"], int(played["points"])) == ("'=1+1", max(match.result["score"]))
    assert played["replay"].endswith(f"/matches/{match.pk}/replay/")
