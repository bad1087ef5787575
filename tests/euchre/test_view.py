from random import Random

import pytest

from euchre import Match, Rules
from tests.euchre.positions import (
    E,
    N,
    S,
    W,
    after,
    called,
    dealt,
    passes,
    random_positions,
    redeal,
)

ONLOOKERS = (N, E, S, W, None)


@pytest.mark.parametrize("seed", range(4))
def test_a_view_is_the_same_however_the_unseen_cards_lie(seed):
    rng = Random(seed)
    changed = []
    for match in random_positions(seed, Rules(deck=32) if seed == 3 else None):
        for seat in ONLOOKERS:
            other = redeal(match, seat, rng)
            assert other.view(seat) == match.view(seat)
            changed.append(other.hand.deal != match.hand.deal)
    assert sum(changed) > 0.9 * len(changed)


def test_a_redeal_can_put_any_unseen_card_in_the_discard_but_the_turned_card_in_no_other_hand():
    match = after(dealt(upcard="9H"), "call H", "discard 9H")
    rng = Random(0)
    hands = [redeal(match, N, rng).hand for _ in range(300)]
    buried = {hand.moves[1][1].cards[0] for hand in hands}
    assert buried == set(Rules().cards) - set(match.view(N).hand)
    assert {seat for hand in hands for seat in range(4) if "9H" in hand.held[seat]} == {W}


def test_a_seat_sees_its_own_cards_sorted_with_trumps_first():
    view = called("H", {E: "AS 9H JD AD JH"}).view(E)
    assert view.hand == ("JH", "JD", "9H", "AD", "AS")


def test_a_spectator_has_no_cards_and_no_moves():
    view = dealt(upcard="9H").view(None)
    assert (view.hand, view.legal, view.upcard, view.turn) == ((), (), "9H", N)


def test_only_the_seat_on_turn_is_offered_moves():
    match = passes(dealt(), 1)
    assert [match.view(seat).legal for seat in range(4)] == [(), match.legal_moves(), (), ()]


def test_only_the_dealer_sees_what_was_buried():
    match = after(dealt({W: "AS"}, upcard="9H"), "call H", "discard AS")
    seen = [str(match.view(seat).moves[-1][1]) for seat in ONLOOKERS]
    assert seen == ["discard", "discard", "discard", "discard AS", "discard"]


@pytest.mark.parametrize("seat", ONLOOKERS)
def test_everyone_sees_the_call_the_tricks_and_the_score(seat):
    hands = {N: "KC", E: "AC AS", S: "QC"}
    match = after(called("H", hands, maker=E, alone=True, score=(3, 4)), "KC AC QC AS")
    view = match.view(seat)
    assert (view.seat, view.score, view.dealer, view.turn) == (seat, (3, 4), W, S)
    assert (view.trump, view.maker, view.alone, view.sitting_out) == ("H", E, True, {W})
    assert (view.trick, view.tricks_won, view.counts) == (((E, "AS"),), (0, 1), (4, 3, 4, 5))
    assert view.tricks[0].plays == ((N, "KC"), (E, "AC"), (S, "QC"))


def test_a_deal_is_shown_whole_only_once_it_is_scored():
    match = dealt(rules=Rules(stick_the_dealer=False))
    assert passes(match, 7).view(N).scored == ()
    view = passes(match, 8).view(N)
    assert (view.scored[0].deal, view.hand, view.turn) == (match.hand.deal, (), None)


@pytest.mark.parametrize("seat", [-1, 4, True, "0", 1.0])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="seat must be 0 to 3, or None"):
        Match().deal().view(seat)
