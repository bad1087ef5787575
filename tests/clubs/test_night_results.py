"""How an online round is scored and paced, whoever comes and goes."""

import pytest

import tables
from euchre_site.clubs import tasks
from euchre_site.clubs.nights import attendance, pace, planning, results, rounds, scores, selectors
from euchre_site.moderation import blocks
from tables.models import Match, Move
from tests.clubs.running import Running, no_worker, play_hands  # noqa: F401
from tests.tables.party import connect, refusal

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_worker")]


def begun(clock, *options, **fields):
    run = Running(*options, **fields)
    run.start()
    return run, run.sit(clock)


def check_in(run, member):
    attendance.check_in(run.night, member.player_id, member.player_id)


def check_out(run, member):
    attendance.check_out(run.night, member.player_id, member.player_id)


def points(game, seat, *hands):
    return sum(game.scored[number].points[seat % 2] for number in hands)


def test_each_partner_gets_the_sides_points_once(clock, no_worker):  # noqa: F811
    run, party = begun(clock)
    game = play_hands(party)
    assert no_worker and run.table().score is None
    tasks.count_night_results()
    assert run.round.finished_at and run.table().match_id == party.table.match.id
    tasks.count_night_results()
    pace.keep_up()
    assert run.points() == {member: game.score[seat % 2] for seat, member in run.at().items()}
    won = {member for member, row in selectors.standings(run.night) if row.rounds_won}
    assert won == {member for seat, member in run.at().items() if seat % 2 == game.winner}


def test_a_loner_counts_for_the_caller_who_took_all_five(clock, monkeypatch):
    # With these deals, and everyone going alone at the first chance, some of them march.
    spec = tables.TableSpec
    monkeypatch.setattr(
        "euchre_site.clubs.nights.seats.TableSpec", lambda **fields: spec(secret="b", **fields)
    )
    run, party = begun(clock, rules={"hands": 24})
    for _ in range(24):
        party.move(next(m for m in party.game.view(party.game.turn).legal if "alone" in str(m)))
        game = play_hands(party, 1)
    results.count_ended()
    made = [sum(h.maker == seat and h.result == "march" for h in game.scored) for seat in range(4)]
    loners = {member: row.loners for member, row in selectors.standings(run.night)}
    assert [loners[run.at()[seat]] for seat in range(4)] == made == run.table().loners
    assert any(made)


def test_the_next_round_does_not_wait_for_a_lost_task(clock):
    run, party = begun(clock)
    play_hands(party)
    assert run.start().number == 2


def test_a_no_show_scores_nothing_and_is_not_seated_until_they_check_in_again(clock):
    run = Running(8)
    run.start()
    missing, returning = run.at()[0], run.at()[1]
    party = run.sit(clock, but=[missing, returning])
    check_in(run, returning)
    game = play_hands(party)
    scores.enter(run.organizer, run.night, 1, 2, [2, 1], None)
    pace.keep_up()
    assert [run.points()[run.at()[seat]] for seat in range(4)] == [0, 0, *game.score]
    assert run.checked_in() == set(run.members) - {missing}
    run.start()
    assert selectors.place_of(run.night, missing) is None
    check_in(run, missing)
    run.enter()
    run.start()
    assert selectors.place_of(run.night, missing).table


def test_someone_who_comes_too_late_for_any_hand_stays_checked_in(clock):
    run = Running(rules={"hands": 1})
    run.start()
    slow = run.at()[0]
    party = run.sit(clock, but=[slow])
    while not any(by == 0 and move.kind == "play" for by, move in party.game.hand.moves):
        legal = party.game.view(party.game.turn).legal
        party.move(next(move for move in legal if "alone" not in str(move)))
    connect(party.code, slow.player_id)
    play_hands(party)
    results.count_ended()
    assert selectors.place_of(run.night, slow).points is None and slow in run.checked_in()


def test_a_lost_signal_costs_nothing(clock):
    run, party = begun(clock)
    party.hang_up[1]()
    clock.run(40)
    game = play_hands(party)
    results.count_ended()
    assert run.points()[run.at()[1]] == game.score[1] and len(run.checked_in()) == 4


def test_a_leaver_and_the_latecomer_in_their_seat_each_score_the_hands_dealt_to_them(clock):
    run, party = begun(clock, 5, 1, rules={"hands": 8})
    leaver, late = run.at()[1], run.members[4]
    assert refusal(attendance.take_bot_seat, run.night, late) == "stale"
    check_in(run, late)
    assert refusal(attendance.take_bot_seat, run.night, late) == "seat_taken"
    play_hands(party, 2)
    check_out(run, leaver)
    assert party.table.seats[1].level
    play_hands(party, 1)
    assert [attendance.take_bot_seat(run.night, late) for _ in range(2)] == [party.code] * 2
    connect(party.code, late.player_id)
    game = play_hands(party)
    results.count_ended()
    assert run.points()[leaver] == points(game, 1, 0, 1, 2)
    assert run.points()[late] == points(game, 1, 4, 5, 6, 7)
    assert run.points()[run.at()[3]] == game.score[1]
    assert late in run.checked_in() and leaver not in run.checked_in()


def test_a_leaver_who_comes_back_has_their_own_seat_again(clock):
    run, party = begun(clock, rules={"hands": 4})
    for seat in 0, 3:
        check_out(run, run.at()[seat])
    play_hands(party, 1)
    check_in(run, run.at()[3])
    attendance.take_bot_seat(run.night, run.at()[3])
    game = play_hands(party)
    results.count_ended()
    assert run.points()[run.at()[3]] == points(game, 3, 0, 2, 3)


def test_a_latecomer_who_never_gets_a_hand_is_seated_in_the_next_round(clock):
    run, party = begun(clock, 5, 1)
    late = run.members[4]
    check_out(run, run.at()[1])
    check_in(run, late)
    attendance.take_bot_seat(run.night, late)
    play_hands(party)
    results.count_ended()
    assert late not in run.points()
    run.start()
    assert late in run.at().values()


def test_a_latecomer_is_not_seated_with_someone_blocked_nor_told_why(clock):
    run, _ = begun(clock, 5, 1)
    late = run.members[4]
    blocks.block(run.at()[0].player_id, late.player_id)
    check_out(run, run.at()[1])
    check_in(run, late)
    assert refusal(attendance.take_bot_seat, run.night, late) == "seat_taken"
    assert selectors.place_of(run.night, late) is None


def test_a_table_that_everyone_leaves_counts_what_was_played(clock):
    run, party = begun(clock, rules={"hands": 8})
    game = play_hands(party, 2)
    for member in run.members:
        check_out(run, member)
    pace.keep_up()
    assert run.table().score == list(game.score) and run.round.finished_at


@pytest.mark.parametrize("hands", [None, 0, 1])
@pytest.mark.parametrize("by", ["operator", "organizer"])
def test_a_table_that_is_stopped_stands_at_its_last_scored_hand(clock, by, hands):
    run, score = Running(), (0, 0)
    run.start()
    if hands is not None:
        score = play_hands(run.sit(clock), hands).score
    for _ in range(2):
        if by == "operator":
            tables.close_table(run.table().code)
            pace.keep_up()
        else:
            rounds.end_table(run.organizer, run.night, run.table())
        assert run.table().score == list(score) and run.round.finished_at
    assert run.points() == {member: score[seat % 2] for seat, member in run.at().items()}
    assert len(run.checked_in()) == 4


def test_an_organizers_score_ends_the_table_and_is_not_overwritten(clock):
    run, party = begun(clock, rules={"hands": 8})
    play_hands(party, 1)
    run.enter((9, 5))
    pace.keep_up()
    assert party.table.status == "finished" and run.table().match
    assert run.table().score == [9, 5] and sorted(run.points().values()) == [5, 5, 9, 9]


def test_a_match_that_cannot_be_read_holds_up_no_other_and_the_organizer_can_score_it(clock):
    run, first = begun(clock, 8)
    second = run.sit(clock, 2)
    play_hands(first)
    play_hands(second)
    Move.objects.filter(match=first.table.match.id, seq=0).update(text="play ZZ")
    pace.keep_up()
    assert run.table(1).score is None and run.table(2).score
    scores.enter(run.organizer, run.night, 1, 1, [2, 1], None)
    assert run.round.finished_at


@pytest.mark.parametrize("by", ["time", "button"])
def test_the_bell_ends_a_round_when_the_hand_in_play_is_scored(clock, by):
    run, party = begun(clock, rules={"hands": 8}, bell_minutes=20)
    play_hands(party, 1)
    pace.keep_up()
    assert not run.round.bell_rung
    if by == "time":
        clock.skip(20 * 60)
        pace.keep_up()
    else:
        rounds.ring_bell(run.organizer, run.night)
    assert party.table.in_play and run.round.bell_at <= clock.now
    game = play_hands(party)
    run.start()
    assert len(game.scored) == 2 and run.night.rounds.first().tables.get().score == [*game.score]
    assert refusal(rounds.ring_bell, run.organizer, run.night, 1) == "stale"


def test_the_next_round_starts_by_itself_after_the_break_only_if_chosen(clock):
    run, by_button = Running(mode="cards", break_minutes=5), Running(mode="cards")
    for each in run, by_button:
        each.start()
        each.enter()
    clock.skip(299)
    pace.keep_up()
    assert (selectors.next_round_at(run.night) - clock.now).seconds == 1 == run.round.number
    clock.skip(1)
    pace.keep_up()
    pace.keep_up()
    assert (run.round.number, by_button.round.number) == (2, 1)


def test_a_round_that_lacks_a_fourth_says_so_and_starts_when_one_comes(clock):
    run = Running(mode="cards", break_minutes=0)
    run.start()
    check_out(run, run.members[3])
    run.enter()
    pace.keep_up()
    assert "only 3 are" in run.night.held_up and selectors.next_round_at(run.night) is None
    check_in(run, run.members[3])
    pace.keep_up()
    assert (run.round.number, run.night.held_up) == (2, "")


def test_finishing_early_counts_the_hands_played_and_stops_every_table(clock):
    run, party = begun(clock, 8, rules={"hands": 8})
    game = play_hands(party, 3)
    for _ in range(2):
        rounds.finish(run.organizer, run.night)
    assert run.night.status == "finished" and run.round.finished_at
    assert [run.table(1).score, run.table(2).score] == [list(game.score), [0, 0]]
    assert Match.objects.get().ending == "finished" and not tables.is_open(run.table(2).code)


def test_a_forgotten_night_ends_after_a_day_and_can_be_taken_up_again(clock):
    run = Running(mode="cards")
    run.start()
    clock.skip(24 * 3600 - 1)
    pace.keep_up()
    assert run.night.status == "playing"
    clock.skip(1)
    pace.keep_up()
    assert run.night.status == "finished"
    run.enter()
    planning.change(run.organizer, run.night, round_count=4)
    pace.keep_up()
    assert sum(run.points().values()) == 6 and run.start().number == 2


def test_with_no_night_on_the_periodic_job_reads_twice(django_assert_num_queries):
    Running()
    with django_assert_num_queries(2):
        pace.keep_up()
