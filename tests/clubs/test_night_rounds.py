"""Planning a night, checking in, and seating its rounds."""

from datetime import UTC, datetime

import pytest
from django.db import connection

import tables
from euchre_site.accounts.models import Player
from euchre_site.clubs import origins, signals
from euchre_site.clubs.models import Member, Night, Round
from euchre_site.clubs.nights import attendance, planning, results, rounds, scores, selectors
from euchre_site.moderation import bans, blocks
from tables.infra.refusals import Refusal
from tables.models import Table
from tests.clubs.making import make_club
from tests.clubs.running import Running, no_worker, play_hands  # noqa: F401
from tests.tables.party import guest, race, refusal

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_worker")]


def check_in(run, member):
    attendance.check_in(run.night, member.player_id, member.player_id)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"round_count": 31}, "1 to 30 rounds"),
        ({"extras": "bots"}, "real cards"),
        ({"movement": "waltz"}, "mix or ladder or pairs"),
        ({"rules": {"hands": 0}}, "hands must be"),
        ({"bell_minutes": 0}, "bell"),
        ({"break_minutes": 61}, "break"),
        ({"name": "two\nlines"}, "one line"),
        ({"open_to_all": True}, "listed club"),
        ({"starts_at": datetime(9999, 1, 1, tzinfo=UTC)}, "year"),
    ],
)
def test_a_night_that_cannot_be_played_is_refused_with_the_cause(fields, cause):
    _, [organizer] = make_club(1)
    with pytest.raises(Refusal, match=cause):
        planning.create(organizer, **{"mode": "cards", "round_count": 5} | fields)
    assert not Night.objects.exists()


def test_only_an_organizer_of_its_own_club_runs_a_night():
    run, (_, [outsider]) = Running(movement="pairs"), make_club(1)
    run.start()
    for who in run.members[1], outsider, None:
        for action, *rest in [
            (rounds.start, 1),
            (rounds.ring_bell,),
            (rounds.end_table, run.table()),
            (rounds.finish,),
            (planning.change,),
            (planning.cancel,),
            (attendance.pin, run.members[1], 1),
            (attendance.pair, run.members[1], run.members[2]),
        ]:
            assert refusal(action, who, run.night, *rest) == "forbidden"
    assert refusal(rounds.end_table, outsider, Running().night, run.table()) == "forbidden"


def test_three_players_are_told_so_and_the_fourth_lets_the_round_start():
    run = Running(absent=1)
    with pytest.raises(Refusal, match="only 3 are checked in"):
        run.start()
    assert (run.night.status, run.round, Table.objects.count()) == ("waiting", None, 0)
    check_in(run, run.members[3])
    assert run.start().number == 1 and run.night.status == "playing"


def test_an_online_round_opens_its_tables_with_the_nights_rules():
    run = Running(6, extras="bots")
    run.start()
    for seated in run.round.tables.all():
        table = Table.objects.get(code=seated.code)
        assert table.get_policy() == tables.SCHEDULED
        assert table.get_origin() == origins.of_night(run.night, 1, seated.number)
        assert (table.rules, table.turn_seconds) == ({"hands": 2}, 60)
        people = {seat.position: seat.player_id for seat in table.seats.all() if not seat.level}
        assert people == {seat: m.player_id for seat, m in run.at(seated.number).items()}
    assert (len(run.points()), Table.objects.count()) == (6, 2)


def test_a_round_is_seated_once_and_only_in_its_turn():
    run = Running(8, round_count=2)
    assert refusal(rounds.start, run.organizer, run.night, 2) == "stale"
    first = run.start()
    assert rounds.start(run.organizer, run.night, 1) == (first, False)
    scores.enter(run.organizer, run.night, 1, 1, [2, 1], None)
    with pytest.raises(Refusal, match="no score yet at table 2"):
        run.start()
    run.enter()
    run.start()
    run.enter()
    assert run.night.status == "finished"
    assert refusal(run.start) == refusal(check_in, run, run.members[1]) == "stale"
    assert rounds.start(run.organizer, run.night, 1) == (first, False)


def test_eight_players_partner_everyone_in_seven_rounds():
    run, partners = Running(8, mode="cards", round_count=7), set()
    for _ in range(7):
        run.start()
        for at in run.at(1), run.at(2):
            partners |= {frozenset((at[0], at[2])), frozenset((at[1], at[3]))}
        run.enter()
    assert len(partners) == 28


def test_a_rest_scores_the_average_once_its_round_is_played():
    run = Running(5, mode="cards")
    run.start()
    run.enter((2, 2))
    rests = run.start().places.get(table=None).member
    assert run.points()[rests] == 2
    run.enter((4, 1))
    assert run.points()[rests] == 4


@pytest.mark.parametrize(("mode", "seated"), [("online", 3), ("cards", 4)])
def test_a_block_parts_two_players_only_online(mode, seated):
    run = Running(mode=mode)
    blocks.block(run.members[1].player_id, run.members[2].player_id)
    run.start()
    assert len(run.at()) == seated
    assert {run.members[0], run.members[3]} <= set(run.at().values())


def test_a_pinned_player_stays_and_chosen_partners_sit_together():
    run = Running(8, mode="cards", movement="pairs")
    ada, bo, cy = run.members[1:4]
    attendance.pin(run.organizer, run.night, ada, 2)
    attendance.pair(run.organizer, run.night, ada, bo)
    attendance.pair(run.organizer, run.night, cy, ada)
    assert run.night.attendances.get(member=bo).partner is None
    assert refusal(attendance.pair, run.organizer, run.night, ada, ada) == "bad_message"
    for _ in range(3):
        run.start()
        seat_of = {member: seat for seat, member in run.at(2).items()}
        assert abs(seat_of[ada] - seat_of[cy]) == 2
        run.enter()


def test_a_fifth_player_cannot_be_pinned_to_a_table():
    run = Running(6, absent=1)
    answers = [refusal(attendance.pin, run.organizer, run.night, each, 1) for each in run.members]
    assert answers == [None] * 4 + ["seat_taken", "stale"]


def test_a_stranger_checks_in_only_to_an_open_night_and_is_then_a_visitor():
    run, private, stranger = Running(open_to_all=True), Running(), guest("Stranger")
    assert refusal(attendance.check_in, private.night, stranger, stranger) == "not_found"
    by_organizer = refusal(attendance.check_in, run.night, run.organizer.player_id, stranger)
    attendance.check_out(run.night, stranger, stranger)
    assert by_organizer == "not_found" and not Member.objects.filter(player=stranger).exists()
    attendance.check_in(run.night, stranger, stranger)
    visitor = Member.objects.get(player=stranger)
    assert visitor.status == "visitor" and visitor in run.checked_in()
    attendance.check_out(run.night, run.organizer.player_id, stranger)
    assert visitor not in run.checked_in()


def test_a_full_night_turns_a_stranger_away_and_keeps_nothing_of_them():
    run, stranger = Running(open_to_all=True), guest("Stranger")
    players = Player.objects.bulk_create(Player(name=f"P{n}") for n in range(196))
    for member in Member.objects.bulk_create(Member(club=run.club, player=p) for p in players):
        run._night.attendances.create(member=member)
    with pytest.raises(Refusal, match="200 players"):
        attendance.check_in(run.night, stranger, stranger)
    assert not Member.objects.filter(player=stranger).exists()
    check_in(run, run.members[1])
    attendance.check_out(run.night, players[0].pk, players[0].pk)
    attendance.check_in(run.night, stranger, stranger)


def test_a_banned_player_is_checked_out_and_cannot_be_checked_in():
    run = Running(5)
    banned = run.members[4]
    bans.ban(banned.player_id)
    assert banned not in run.checked_in()
    by = run.organizer.player_id
    assert refusal(attendance.check_in, run.night, by, banned.player_id) == "not_found"


def test_a_deleted_player_is_not_seated():
    run = Running(5)
    Player.objects.filter(pk=run.members[4].player_id).update(gone=True)
    assert {place.member for place in run.start().places.all()} == set(run.members[:4])


def test_a_removed_member_gives_their_seat_to_a_bot(clock):
    run = Running()
    run.start()
    party = run.sit(clock)
    gone = run.members[3]
    gone.status = "removed"
    gone.save()
    signals.member_gone.send(None, member=gone)
    assert gone not in run.checked_in() and not party.table.seat_of(gone.player_id)


def test_a_club_that_closes_ends_its_nights(clock):
    run = Running()
    later = planning.create(run.organizer, mode="cards", round_count=2)
    run.start()
    party = run.sit(clock)
    signals.club_closed.send(None, club=run.club)
    later.refresh_from_db()
    assert (run.night.status, later.status, party.table.in_play) == ("finished", "canceled", False)


def test_a_round_can_be_added_to_a_finished_night_but_none_that_began_taken_away():
    run = Running(mode="cards", round_count=1)
    run.start()
    run.enter()
    assert planning.change(run.organizer, run.night, name="Late").status == "finished"
    assert planning.change(run.organizer, run.night, round_count=4).status == "playing"
    run.start()
    run.enter()
    for fields in {"round_count": 1}, {"mode": "online"}:
        with pytest.raises(Refusal, match="has begun"):
            planning.change(run.organizer, run.night, **fields)
    assert planning.change(run.organizer, run.night, round_count=2).status == "finished"


def test_a_night_is_canceled_before_it_begins_and_finished_after():
    early, begun = Running(), Running()
    assert refusal(rounds.finish, early.organizer, early.night) == "stale"
    for _ in range(2):
        planning.cancel(early.organizer, early.night)
    assert (early.night.status, refusal(early.start)) == ("canceled", "stale")
    begun.start()
    assert refusal(planning.cancel, begun.organizer, begun.night) == "stale"


def test_a_change_is_announced_to_those_who_came_and_the_organizers(monkeypatch):
    run, sent = Running(absent=4), []
    monkeypatch.setattr(
        "euchre_site.notifications.news.send", lambda ids, frame: sent.append((set(ids), frame))
    )
    check_in(run, run.members[2])
    told = {run.organizer.player_id, run.members[2].player_id}
    assert sent == [(told, {"type": "night", "night": run.night.pk})]


@pytest.fixture
def postgres(transactional_db):
    if connection.vendor != "postgresql":
        pytest.skip("This needs Postgres's row locks.")


@pytest.mark.django_db(transaction=True)
def test_a_round_started_four_times_at_one_instant_is_seated_once(postgres):
    run, made = Running(8), []
    night = run.night
    assert race(*[(lambda: made.append(rounds.start(run.organizer, night, 1)),)] * 4) == [None] * 4
    assert sorted(is_new for _, is_new in made) == [False, False, False, True]
    assert (Round.objects.count(), Table.objects.count()) == (1, 2)


@pytest.mark.django_db(transaction=True)
def test_results_counted_at_one_instant_count_once_and_finish_the_round(postgres, clock):
    run = Running(8, round_count=1)
    run.start()
    games = [play_hands(party) for party in [run.sit(clock, 1), run.sit(clock, 2)]]
    night = run.night
    assert race(*[(results.count_ended,), (results.catch_up, night)] * 2) == [None] * 4
    assert sum(run.points().values()) == 2 * sum(sum(game.score) for game in games)
    assert run.night.status == "finished" and not results.uncounted()


@pytest.mark.django_db(transaction=True)
def test_two_latecomers_at_one_instant_do_not_share_one_bots_seat(postgres, clock):
    run = Running(9, absent=2, extras="bots")
    run.start()
    night, late = run.night, run.members[7:]
    assert race(*[(attendance.check_in, night, m.player_id, m.player_id) for m in late * 2]) == (
        [None] * 4
    )
    answers = race(*[(attendance.take_bot_seat, night, each) for each in late])
    assert set(answers) == {None, "seat_taken"}
    assert sum(bool(selectors.place_of(night, each)) for each in late) == 1
