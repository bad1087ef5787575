from random import Random

import pytest

from euchre import Deal, Match, Rules
from euchre.sure_tricks import sure_lead
from tests.euchre.positions import redeal

RULES = [
    {},
    {"benny": True, "defend_alone": True},
    {"deck": 32, "no_trump": True},
]


def takes_the_rest(match, seat):
    """Whatever the others play, while the seat sends the leads that it is offered."""
    if match.hand is None:
        return match.scored[-1].tricks[-1].winner == seat
    if match.turn == seat:
        view = match.view(seat)
        move = sure_lead(view) if len(view.hand) > 1 else view.legal[0]
        return move is not None and not view.trick and takes_the_rest(match.apply(move), seat)
    if not match.hand.trick:
        return False
    return all(takes_the_rest(match.apply(move), seat) for move in match.legal_moves())


@pytest.mark.parametrize("options", RULES)
def test_the_rest_are_offered_only_when_no_lie_of_the_cards_can_take_one(options):
    rng, rules, offers = Random(1), Rules.parse(options), 0
    for _ in range(400):
        match = Match(rules).deal(Deal.random(rules, rng=rng))
        while (seat := match.turn) is not None:
            view = match.view(seat)
            if sure_lead(view) and len(view.hand) <= 3:
                offers += 1
                for other in (match, *(redeal(match, seat, rng) for _ in range(2))):
                    assert takes_the_rest(other, seat)
            match = match.apply(rng.choice(view.legal))
    assert offers >= 5


def loner(*hand):
    rest = [card for card in Rules().cards if card not in (*hand, "9H")]
    deal = Deal.from_pack([*hand, *rest[:15], "9H", *rest[15:]], dealer=3)
    match = Match().deal(deal).apply("call H alone")
    return match.apply(match.legal_moves()[0]).view(0)


def test_the_three_top_trumps_and_two_aces_are_not_sure_but_four_and_an_ace_are():
    assert sure_lead(loner("JH", "JD", "AH", "AS", "AC")) is None
    assert str(sure_lead(loner("AS", "JH", "JD", "AH", "KH"))) == "play JH"


def test_a_king_is_not_sure_while_its_ace_is_out():
    assert sure_lead(loner("KS", "JH", "JD", "AH", "KH")) is None
