"""How each move turns out in each sampled deal."""

from bots.kernel.bidding import best_call, bidder, is_stuck
from bots.kernel.bits import lowest
from bots.kernel.cards import arrange
from bots.kernel.facts import CALL, DISCARD, NOBODY, PASS, PLAY, Facts, Habits
from bots.kernel.jit import entry, inner
from bots.kernel.position import Ints, begin, play
from bots.kernel.rollout import bury, roll_out
from bots.kernel.sampler import idle_cards
from bots.kernel.solver import solve

ROLLED_OUT, SOLVED = range(2)


@inner
def _bid_on(facts: Facts, habits: Habits, hands: Ints) -> tuple[int, int, int]:
    """After our pass: the passes before the call, its suit (NOBODY for none), and whether alone."""
    for passes in range(facts.passes + 1, 8):
        seat = bidder(facts, passes)
        trump, score = best_call(facts, habits, hands[seat], passes)
        if score > habits.thresholds[passes, 0] or is_stuck(facts, passes):
            bold = score > habits.thresholds[passes, 1]
            return passes, trump, facts.may_go_alone >> seat & 1 if bold else 0
    return 8, NOBODY, 0


@entry
def try_moves(
    facts: Facts, habits: Habits, plays: Ints, moves: Ints, deals: Ints, hands: Ints, points: Ints
) -> None:
    """Fill `points[move, deal, method]` with what our team scores, or minus what theirs does.

    `points` starts as zeros, and deals are solved only if it has room for that method. `hands` is
    scratch for four sets.
    """
    for row in range(len(deals)):
        for move in range(len(moves)):
            kind, choice, alone = moves[move, 0], moves[move, 1], moves[move, 2]
            for seat in range(4):
                hands[seat] = deals[row, seat]
            trump, maker, out, picked_up = facts.trump, facts.maker, facts.out, facts.picked_up
            if kind <= CALL:
                passes, trump = facts.passes, choice
                if kind == PASS:
                    passes, trump, alone = _bid_on(facts, habits, hands)
                if trump == NOBODY:
                    continue
                maker = bidder(facts, passes)
                out = alone << (maker ^ 2)
                if passes < 4 and not out >> facts.dealer & 1:
                    picked_up = 1
                    six = hands[facts.dealer] | 1 << facts.upcard
                    hands[facts.dealer] = six ^ 1 << bury(six, trump)
            elif kind == DISCARD:
                hands[facts.seat] ^= 1 << choice

            layout, at = begin(hands, trump, maker, out, facts.leader)
            idle = idle_cards(facts, at.live, trump, picked_up)
            if kind == PLAY:
                for index in range(len(plays) + 1):
                    card = plays[index] if index < len(plays) else choice
                    at = play(layout, at, lowest(arrange(1 << card, trump)))
            sign = -1 if (maker ^ facts.seat) & 1 else 1
            points[move, row, ROLLED_OUT] = sign * roll_out(layout, at, idle)
            if points.shape[2] > SOLVED:
                points[move, row, SOLVED] = sign * solve(layout, at)
