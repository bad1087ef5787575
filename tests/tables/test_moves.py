from contextlib import nullcontext

import pytest
from django import db

from euchre import Rules
from tables import signals
from tables.domain import hosting
from tables.infra import hub, locks
from tables.models import Hand, Move
from tables.store import cache
from tables.store.commit import commit
from tests.tables.party import Party, guest, person_moves, race, refusal

pytestmark = pytest.mark.django_db


def on_turn(party):
    return party.players[party.game.turn], party.table.turn_id


def test_a_move_is_logged_and_raises_seq_and_version():
    party = Party()
    before = party.state()
    party.move("pass")
    after = party.state()
    assert (after["seq"], after["table"]["version"]) == (1, before["table"]["version"] + 1)
    assert list(Move.objects.values_list("seq", "text", "by")) == [(0, "pass", "person")]


def test_each_refusal_has_its_code_and_changes_nothing():
    party = Party()
    player, turn = on_turn(party)
    other = party.players[(party.game.turn + 1) % 4]
    before = party.state(player)
    assert refusal(person_moves, other, turn, "pass") == "not_your_turn"
    assert refusal(person_moves, guest(), turn, "pass") == "forbidden"
    assert refusal(person_moves, player, turn._replace(seq=1), "pass") == "stale"
    assert refusal(person_moves, player, turn._replace(match="x"), "pass") == "stale"
    assert refusal(person_moves, player, turn, "play 9C") == "illegal"
    assert refusal(person_moves, player, turn, "dance") == "illegal"
    assert party.state(player) == before


def test_a_stuck_dealer_can_neither_pass_nor_call_the_suit_turned_down():
    party = Party()
    for _ in range(7):
        party.move("pass")
    turned_down = party.game.hand.deal.upcard[1]
    assert refusal(party.move, "pass") == "illegal"
    assert refusal(party.move, f"call {turned_down}") == "illegal"


def test_eight_passes_score_nothing_and_the_next_dealer_deals():
    party = Party(rules=Rules(stick_the_dealer=False))
    dealer = party.state()["view"]["dealer"]
    for _ in range(8):
        party.move("pass")
    view = party.state()["view"]
    assert (view["score"], view["dealer"]) == ([0, 0], (dealer + 1) % 4)
    assert view["outcome"]["result"] == "thrown_in"


def test_a_round_one_pass_that_arrives_again_in_round_two_is_stale():
    party = Party()
    player, turn = on_turn(party)
    for _ in range(4):
        party.move("pass")
    assert on_turn(party)[0] == player
    assert refusal(person_moves, player, turn, "pass") == "stale"


def test_a_turn_of_the_last_match_is_stale_after_a_rematch():
    party = Party(rules=Rules(target=1))
    old = party.table.turn_id
    party.finish()
    commit(party.code, hosting.start, party.host)
    assert party.seq == old.seq
    assert refusal(person_moves, on_turn(party)[0], old, "pass") == "stale"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("lock", ["held", "lost"])
def test_a_move_sent_from_four_tabs_at_once_counts_once(lock, monkeypatch):
    if lock == "lost":
        monkeypatch.setattr(locks, "hold_free", nullcontext)
    party = Party()
    for seq in range(1, 5):
        codes = race(*[(person_moves, *on_turn(party), "pass")] * 4)
        assert sorted(map(str, codes)) == ["None", "stale", "stale", "stale"]
        assert party.seq == seq


def test_the_database_itself_refuses_a_second_move_for_one_turn():
    party = Party()
    party.move("pass")
    with pytest.raises(db.IntegrityError), db.transaction.atomic():
        Move.objects.create(match_id=party.table.match.id, seq=0, text="pass", by="person")


@pytest.mark.django_db(transaction=True)
def test_a_move_is_shown_only_once_it_is_committed(monkeypatch):
    party = Party()
    seen = []

    def count_from_another_connection(sent):
        race((lambda: seen.append((sent[1].table.seq, Move.objects.count())),))

    monkeypatch.setattr(hub, "publish", count_from_another_connection)
    party.move("pass")
    assert seen == [(1, 1)]


def refuse_to_append(execute, sql, *rest):
    return 1 / 0 if "INSERT INTO tables_move" in sql else execute(sql, *rest)


def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_made_again(monkeypatch):
    party = Party()
    shown = []
    with monkeypatch.context() as broken:
        broken.setattr(hub, "publish", lambda *event: shown.append(event))
        with pytest.raises(ZeroDivisionError), db.connection.execute_wrapper(refuse_to_append):
            party.move("pass")
    assert (shown, party.seq) == ([], 0)
    party.move("pass")
    assert party.seq == 1


def test_a_process_that_has_forgotten_everything_shows_the_same_cards():
    party = Party()
    party.play_until(lambda game: len(game.scored) == 1 and len(game.hand.tricks) == 2)
    before = [party.state(player) for player in party.players.values()]
    cache.forget(party.code)
    assert [party.state(player) for player in party.players.values()] == before
    assert Hand.objects.count() == 2


def test_the_end_of_a_match_is_announced_once():
    party = Party(rules=Rules(target=1))
    heard = []

    def listen(match_id, **_):
        heard.append(match_id)

    signals.match_ended.connect(listen)
    match = party.finish()
    party.hang_up[0]()
    signals.match_ended.disconnect(listen)
    assert heard == [match.id]
    assert party.state()["table"]["status"] == "finished"
