import pytest

from bots import tasks
from tables.models import Move
from tests.tables.party import Party, sweep

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(lost_tasks, clock):
    """A table at which a person has just moved, and a bot is on turn."""
    party = Party(("person", "easy", "medium", "easy"))
    party.play_until(lambda game: game.turn == 0)
    while not party.table.bot_on_turn:
        lost_tasks.clear()
        party.move()
    return party


def made_by(since):
    return set(Move.objects.filter(seq__gte=since).values_list("by", flat=True))


def test_one_task_plays_every_bot_turn_up_to_the_next_person(party, lost_tasks):
    seq = party.seq
    (turn,) = lost_tasks
    tasks.play_turns(*turn)
    assert (party.game.turn, made_by(seq), len(lost_tasks)) == (0, {"bot"}, 1)


def test_a_task_that_runs_twice_moves_once(party, lost_tasks):
    tasks.play_turns(*lost_tasks[0])
    before = party.state()
    tasks.play_turns(*lost_tasks[0])
    assert party.state() == before


def test_a_lost_task_is_sent_again_but_not_at_every_sweep(party, lost_tasks, clock):
    sweep()
    assert len(lost_tasks) == 1
    clock.run(3)
    sweep()
    assert lost_tasks == [party.table.turn_id] * 2


def test_a_long_overdue_turn_is_played_by_the_fallback(party, clock):
    seq = party.seq
    clock.run(60)
    assert (party.game.turn, made_by(seq)) == (0, {"fallback"})


def test_a_person_without_a_clock_is_waited_for(clock):
    party = Party()
    clock.run(600)
    assert party.seq == 0


def test_once_a_worker_has_been_missed_the_table_does_not_wait_so_long_again(party, clock):
    clock.run(60)
    while not party.table.bot_on_turn:
        party.move()
    clock.run(1)
    assert party.game.turn == 0


def test_a_bot_that_raises_is_replaced_and_its_words_are_kept_from_the_log(
    party, lost_tasks, monkeypatch, caplog
):
    def choose(level, view, seed):
        raise KeyError(" ".join(view.hand))

    monkeypatch.setattr(tasks.bots, "choose", choose)
    seq, hidden = party.seq, party.game.view(party.game.turn).hand
    tasks.play_turns(*lost_tasks[0])
    assert (party.game.turn, made_by(seq)) == (0, {"fallback"})
    assert "raised KeyError" in caplog.text and " ".join(hidden) not in caplog.text


def test_a_bot_turn_that_began_just_after_an_outage_is_not_put_off_by_it(clock, lost_tasks):
    party = Party(("person", "medium", "medium", "medium"))
    party.play_until(lambda game: game.turn == 0)
    clock.run(1)
    clock.skip(60)
    party.play_until(lambda game: game.turn != 0)
    sweep()
    lost_tasks.clear()
    clock.run(2)
    assert lost_tasks == [party.table.turn_id]
