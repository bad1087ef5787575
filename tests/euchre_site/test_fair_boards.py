from random import Random

import pytest

import bots
import tables
from euchre import Rules
from euchre_site.history import ledger, rebuild
from euchre_site.history.models import Appearance, Counting, CountingRules
from euchre_site.ratings import engine
from euchre_site.ratings.models import Rating
from tables.domain import hosting, play, seating
from tables.domain.enums import By
from tables.models import Move, Table
from tables.store.commit import commit
from tests.euchre_site.test_ledger import books, counted, ratings, standings
from tests.tables.party import SOLO, Party

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("lost_tasks")]


@pytest.fixture(autouse=True)
def no_task_counts(monkeypatch):
    monkeypatch.setattr("euchre_site.history.tasks.count_ended.delay", lambda: None)


def rigged(party, wanted, hands=None):
    """Play on with cards as they lie, trying moves until each hand goes to the `wanted` team."""

    rng = Random(1)

    def line(dealt):
        while True:
            hand = dealt
            while not hand.over:
                hand = hand.apply(rng.choice([m for m in hand.legal_moves() if not m.alone]))
            if hand.points[wanted]:
                return [move for _, move in hand.moves[len(dealt.moves) :]]

    def play_hand(table, inputs):
        for move in line(table.log.game.hand):
            by = By.BOT if play.turn_at(table).level else By.PERSON
            table = play._move(table, inputs, move, by)
        return table

    stop = hands and len(party.game.scored) + hands
    while not party.game.over and len(party.game.scored) != stop:
        commit(party.code, play_hand)


@pytest.fixture
def party():
    """A rated table of four people, with the same deals in every run."""
    party = Party(rated=True, start=False)
    Table.objects.update(secret="0" * 64, revision=party.table.revision + 1)
    commit(party.code, hosting.start, party.host)
    return party


def miss(party, seat, chosen):
    seats = [mover for hand in party.game.scored for mover, _ in hand.moves]
    own = [seq for seq, mover in enumerate(seats) if mover == seat]
    Move.objects.filter(seq__in=chosen(own)).update(by="fallback")


@pytest.mark.parametrize(("first_hand_to", "spared"), [(None, True), (0, True), (1, False)])
def test_whoever_stays_is_spared_only_if_the_side_was_not_behind(party, first_hand_to, spared):
    if first_hand_to is not None:
        rigged(party, first_hand_to, hands=1)
    commit(party.code, seating.leave, party.players[2])
    rigged(party, 1)
    ledger.count_ended()
    stayed, _, left, _ = ratings(party)
    assert left < 1500 and stayed == (1500 if spared else left)


def test_following_a_partner_out_of_a_losing_match_is_a_loss(party, clock):
    rigged(party, 1, hands=1)
    for seat in 2, 0, 1, 3:
        clock.skip(1)
        commit(party.code, seating.leave, party.players[seat])
    ledger.count_ended()
    assert [rating < 1500 for rating in ratings(party)] == [True, True, True, False]


@pytest.mark.parametrize(
    "missed",
    [lambda own: own[len(own) // 2 :], lambda own: own[: len(own) // 3] + own[-2:-1]],
    ids=["the second half", "nearly too many at the start, and one at the end"],
)
def test_a_partner_who_stops_playing_when_behind_spares_nobody(party, missed):
    rigged(party, 1)
    miss(party, 2, missed)
    ledger.count_ended()
    assert Appearance.objects.get(seat=2).absent
    assert ratings(party)[0] == ratings(party)[2] < 1500


@pytest.mark.parametrize(
    ("hands", "passed", "counts"), [(8, 7, False), (8, 1, False), (9, 1, True)]
)
def test_only_hands_that_were_played_count_toward_the_eight(hands, passed, counts, monkeypatch):
    monkeypatch.setattr("euchre_site.history.appearances.POINTS_NEEDED", 99)
    party = Party(SOLO, rules=Rules(hands=hands, stick_the_dealer=False))

    def play_out(table, inputs):
        while turn := play.turn_at(table):
            game = table.log.game
            calls = [move for move in game.legal_moves() if move.kind == "call"]
            move = calls[0] if calls else bots.choose("medium", turn.view, turn.seed)
            table = play._move(
                table, inputs, "pass" if len(game.scored) < passed else move, By.PERSON
            )
        return table

    commit(party.code, play_out)
    ledger.count_ended()
    assert (Appearance.objects.count(), bool(standings("wins"))) == (1, counts)


def test_the_points_of_a_head_start_make_no_match_long_enough():
    host = Party(start=False).host
    spec = tables.TableSpec(
        occupants=[host, *[tables.Level.MEDIUM] * 3],
        opener_id=host,
        head_start=tables.HeadStart(score=(9, 9)),
    )
    counted(Party.at(tables.open_table(spec).code, host))
    assert (Appearance.objects.count(), standings("wins")) == (1, {})


def rating_after(level, party):
    seats = [engine.Entrant(skill) for skill in (engine.Skill(), *[engine.BOTS[level]] * 3)]
    return engine.rate(seats, party.game.winner, [1] * 4)[0].mu


@pytest.mark.parametrize(("by", "level"), [("bot", "hard"), ("fallback", "medium")])
def test_a_hard_bot_for_which_medium_played_is_rated_as_medium(by, level):
    party = Party(("person", "hard", "hard", "hard"), rated=True)
    party.finish()
    Move.objects.filter(by="bot").update(by=by)
    ledger.count_ended()
    assert Rating.objects.get().mu == pytest.approx(rating_after(level, party))


def test_a_match_keeps_the_bot_ratings_that_it_was_counted_under(monkeypatch):
    counted(Party(("person", "hard", "hard", "hard"), rated=True))
    before = books()
    monkeypatch.setitem(engine.BOTS, "hard", engine.Skill(1900, 1))
    rebuild.run()
    assert books() == before
    later = Party(("person", "hard", "hard", "hard"), rated=True)
    counted(later)
    assert Rating.objects.get(player=later.host).mu == pytest.approx(rating_after("hard", later))


def test_a_match_counted_under_the_first_rules_is_rebuilt_under_them(party):
    rigged(party, 1, hands=1)
    commit(party.code, seating.leave, party.players[2])
    rigged(party, 1)
    ledger.count_ended()
    Counting.objects.update(rules=CountingRules.FIRST)
    rebuild.run()
    assert ratings(party)[0] == 1500 > ratings(party)[2]
