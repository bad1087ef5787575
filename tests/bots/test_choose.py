import re
from itertools import islice
from random import Random

import pytest

import bots
from bots import coach
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, Match, Rules
from euchre.cards import CARDS, suit_of
from euchre.hand import winning_play
from tests.euchre.positions import E, N, S, W, after, called, dealt, random_positions, redeal

every_level = pytest.mark.parametrize("level", bots.LEVELS)


@every_level
def test_redealing_the_cards_a_seat_cannot_see_leaves_its_choice_unchanged(level):
    rng = Random(1)
    changed = 0
    for seed, match in enumerate(islice(random_positions(7), 120)):
        seat, other = match.turn, redeal(match, match.turn, rng)
        changed += other.hand.held != match.hand.held
        assert bots.choose(level, other.view(seat), seed) == bots.choose(
            level, match.view(seat), seed
        )
    assert changed > 80


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_bot_with_another_card_to_throw_never_trumps_its_partners_trick(level):
    """Medium may help a partner whose card an opponent can still beat."""
    chances = 0
    for seed in range(36):
        for match in random_positions(seed):
            view = match.view(match.turn)
            if not view.trick or winning_play(view.trick, view.trump)[0] != (view.seat + 2) % 4:
                continue
            known = SeatKnowledge(view)
            may_lose = known.opponents_to_play and not known.is_boss(known.winning_card)
            if level == "medium" and may_lose:
                continue
            trumps = {m for m in view.legal if suit_of(m.cards[0], view.trump) == view.trump}
            if trumps and trumps != set(view.legal):
                chances += 1
                assert not {bots.choose(level, view, whim) for whim in range(8)} & trumps
    assert chances > 100


@every_level
def test_no_bot_goes_alone_when_two_points_win_the_match(level):
    rng = Random(2)
    calls = 0
    for seed in range(60):
        rules = Rules(target=rng.choice((5, 10, 11)))
        score = (rules.target - rng.choice((1, 2)), rules.target - rng.choice((1, 2)))
        match = Match(rules, score).deal(Deal.random(rules, rng=rng))
        while match.hand.maker is None:
            move = bots.choose(level, match.view(match.turn), seed)
            assert not move.alone
            calls += move.kind == "call"
            match = match.apply(move)
    assert calls == 60


def test_easy_slips_with_some_seeds_and_not_with_others():
    view = called("H", {N: "JH AH AS 9C TD"}).view(N)
    assert len({bots.choose("easy", view, seed) for seed in range(30)}) > 1


def test_a_hint_is_the_reviews_best_move_with_one_plain_line():
    for seed, match in enumerate(islice(random_positions(3), 120)):
        view = match.view(match.turn)
        move, reason = bots.advise(view, seed)
        assert move == coach.judge(view, view.legal[0], seed).best
        assert re.fullmatch(r"[A-Z][^\n]{10,128}\.", reason)
        assert not CARDS & set(re.findall(r"\w+", reason))


def test_a_hint_to_go_alone_says_how_often_the_march_comes_off():
    view = dealt({N: "JH JD AH KH AS"}, upcard="9H").view(N)
    often = r"(\d times in 10|almost every time)"
    reason = f"With both bowers, two more trump and an ace, a loner marches {often}."
    assert re.fullmatch(reason, bots.advise(view, 1).reason)


def test_a_hint_to_throw_says_that_partner_has_the_trick():
    hands = {N: "TH", E: "AH", S: "9H", W: "JS 9D TC AC AD"}
    view = after(called("S", hands), "TH AH 9H").view(W)
    assert bots.advise(view, 1).reason.startswith("Partner is winning the trick")


@pytest.mark.parametrize("level", ["expert", "Hard", "", None, ["easy"]])
def test_an_unknown_level_is_refused_with_the_list_of_levels(level):
    with pytest.raises(ValueError, match=r"not a bot level.*easy, medium, hard"):
        bots.choose(level, dealt().view(N))


@pytest.mark.parametrize("ask", [bots.advise, lambda view: bots.choose("easy", view)])
@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (dealt().view(E), "seat 0's turn, but this view is seat 1's"),
        (dealt().view(None), "spectator"),
        (Match().view(N), "nobody's turn"),
        (dealt(), "needs a View"),
    ],
)
def test_a_bot_moves_only_for_the_seat_on_turn(ask, view, cause):
    with pytest.raises(ValueError, match=cause):
        ask(view)
