import pytest
from django.core.management import call_command

import tables
from euchre import Rules
from euchre_site.history import ledger, rebuild
from euchre_site.history.models import Appearance, Tally
from euchre_site.ratings.models import Rating, Standing
from tables.domain import hosting, seating
from tables.models import Move
from tables.store.commit import commit
from tests.tables.party import SOLO, Party, connect, guest, race

pytestmark = pytest.mark.django_db


def books():
    """Everything that was counted, less the ids of its rows."""
    return [
        sorted(str({**row, "id": None}) for row in model.objects.values())
        for model in (Appearance, Tally, Standing, Rating)
    ]


def standings(board, period="all"):
    rows = Standing.objects.filter(board=board, period=period)
    return {row.player_id: (row.played, row.won) for row in rows}


def ratings(party):
    return [Rating.objects.get(player=player).shown for player in party.players.values()]


def counted(party):
    match = party.finish()
    ledger.count_ended()
    return match


@pytest.mark.django_db(transaction=True)
def test_a_match_whose_task_runs_many_times_at_once_counts_once():
    party = Party(rated=True)
    party.finish()
    race(*[(ledger.count_ended,)] * 4)
    first = books()
    ledger.count_ended()
    winner = party.game.winner
    expected = {player: (1, int(seat % 2 == winner)) for seat, player in party.players.items()}
    assert standings("wins") == standings("rating") == expected
    assert [rating > 1500 for rating in ratings(party)] == [seat % 2 == winner for seat in range(4)]
    assert books() == first


def test_a_match_whose_task_was_lost_is_counted_by_the_web_process(clock):
    party = Party(SOLO)
    party.finish()
    ledger.count_overdue()
    assert not standings("wins")
    clock.skip(5)
    ledger.count_overdue()
    assert (
        standings("wins").keys() == standings("wins", f"{clock.now:%Y-%m}").keys() == {party.host}
    )


def test_rebuilding_from_the_log_gives_the_same_books():
    party = Party(rated=True)
    counted(party)
    commit(party.code, hosting.swap_partners, party.host)
    commit(party.code, hosting.start, party.host)
    counted(party)
    before = books()
    Rating.objects.update(mu=0)
    Tally.objects.all().delete()
    call_command("rebuild_statistics")
    assert books() == before


def test_the_figures_are_those_of_the_hands_played():
    party = Party(SOLO)
    counted(party)
    hands = party.game.scored
    called = [hand for hand in hands if hand.maker == 0]
    tally = Tally.objects.get(over="everything")
    assert (tally.played, tally.hands, tally.calls) == (1, len(hands), len(called))
    assert tally.euchred == sum(hand.points[1] > 0 for hand in called)
    assert tally.marches == sum(hand.points[0] > 1 for hand in called)
    assert tally.jacks == sum(card[0] == "J" for hand in hands for card in hand.deal.hands[0])
    assert tally.rank_mean == pytest.approx(len(hands) * 5 / 6)
    assert Tally.objects.get(over="opponent", level="medium").played == 1


def test_a_short_match_is_in_the_history_but_on_no_board():
    counted(Party(SOLO, rules=Rules(target=3)))
    assert (Appearance.objects.count(), Standing.objects.count()) == (1, 0)


def test_matches_against_an_easy_bot_have_a_board_of_their_own():
    party = Party(("person", "person", "easy", "hard"))
    counted(party)
    assert (list(standings("wins")), list(standings("easy"))) == ([party.host], [party.players[1]])


@pytest.mark.parametrize("side", ["winning", "losing"])
def test_too_few_of_ones_own_moves_is_a_loss_that_costs_the_partner_nothing(side):
    party = Party(rated=True)
    party.finish()
    idle = party.game.winner if side == "winning" else 1 - party.game.winner
    seats = [seat for hand in party.game.scored for seat, _ in hand.moves]
    own = [seq for seq, seat in enumerate(seats) if seat == idle]
    Move.objects.filter(seq__in=own[: len(own) // 3 + 1]).update(by="fallback")
    ledger.count_ended()
    assert standings("wins")[party.players[idle]] == (1, 0)
    assert ratings(party)[idle] < 1500
    partner = ratings(party)[idle + 2]
    assert partner > 1500 if side == "winning" else partner == 1500


def test_whoever_deserts_a_rated_match_first_loses_and_their_partner_does_not(clock):
    party = Party(("person", "hard", "person", "hard"), rated=True, visibility="public")
    commit(party.code, seating.leave, party.players[2])
    clock.run(1)
    party.hang_up[0]()
    clock.run(600)
    ledger.count_ended()
    assert ratings(party)[0] == 1500 > ratings(party)[1]
    assert (standings("rating"), standings("wins")) == ({party.players[2]: (1, 0)}, {})


def test_a_match_that_the_operator_stops_costs_nobody():
    tables.close_table(Party(rated=True).code)
    ledger.count_ended()
    assert books() == [[]] * 4


def test_the_same_people_meeting_again_count_for_less():
    party = Party(rated=True)
    counted(party)
    commit(party.code, hosting.start, party.host)
    counted(party)
    assert Rating.objects.get(player=party.host).evidence == pytest.approx(1 + 2 / 3)


def test_a_latecomer_has_the_match_in_their_history_but_not_on_a_board():
    party, newcomer = Party(SOLO, visibility="public", rules=Rules(target=20)), guest()
    # A hand gives four points at most, so the match outlasts the one in which the seat is claimed.
    party.play_until(lambda game: max(game.score) >= 12)
    connect(party.code, newcomer)
    commit(party.code, seating.sit, newcomer, 1)
    missed = len(party.game.scored) + 1
    party.finish()
    Move.objects.filter(seq__lt=party.seq // 2).update(by="bot")
    ledger.count_ended()
    part = Appearance.objects.get(player=newcomer)
    assert (part.hands, part.absent, part.board) == (len(party.game.scored) - missed, True, "")


def test_a_guests_matches_move_to_their_account():
    first, second = Party(("person", "hard", "person", "hard")), Party(SOLO)
    counted(first), counted(second)
    ledger.move_matches(first.host, second.host)
    assert standings("wins")[second.host][0] == 2 and first.host not in standings("wins")
    assert Tally.objects.get(player=first.players[2], over="partner").other_id == second.host
    moved = books()
    rebuild.run()
    assert books()[0] == moved[0]
