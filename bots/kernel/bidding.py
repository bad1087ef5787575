"""A model of the other seats' bids: what a hand would bid, and how well it explains a bid."""

from math import exp

from bots.kernel.bits import count, lowest
from bots.kernel.cards import arrange, trump_lane
from bots.kernel.facts import Facts, Habits
from bots.kernel.jit import inner, outlined
from bots.kernel.rollout import bury

# How many points of strength blur a threshold, and how often a bid ignores it altogether.
_BLUR = 2.0
_WHIM = 0.02


@inner
def bidder(facts: Facts, passes: int) -> int:
    return (facts.dealer + 1 + passes) & 3


@inner
def is_stuck(facts: Facts, passes: int) -> bool:
    return passes == 7 and facts.stick_the_dealer != 0


@outlined
def _score(facts: Facts, habits: Habits, hand: int, passes: int, trump: int) -> int:
    score = 0
    if passes == 3:
        hand |= 1 << facts.upcard
        hand ^= 1 << bury(hand, trump)
    elif passes == 0 or passes == 2:
        score -= habits.gift_points[facts.upcard]
    score += habits.length_points[count(arrange(hand, trump) & trump_lane(trump))]
    while hand:
        score += habits.card_points[trump, lowest(hand)]
        hand &= hand - 1
    return int(score)


@outlined
def best_call(facts: Facts, habits: Habits, hand: int, passes: int) -> tuple[int, int]:
    """The strongest suit that this hand may call after so many passes, and its score."""
    choice, most = 0, -100
    for trump in range(4):
        if (trump == facts.upcard >> 4) == (passes < 4):
            score = _score(facts, habits, hand, passes, trump)
            if score > most:
                choice, most = trump, score
    return choice, most


@inner
def _chance(margin: int) -> float:
    """The chance of acting on a hand that exceeds the threshold by this much."""
    return _WHIM + (1 - 2 * _WHIM) / (1 + exp((0.5 - margin) / _BLUR))


@outlined
def chance_of_bids(facts: Facts, habits: Habits, seat: int, hand: int) -> float:
    """How likely this seat was to bid as it did, had it been dealt this hand."""
    chance = 1.0
    for passes in range((seat - facts.dealer - 1) & 3, facts.passes + 1, 4):
        _, most = best_call(facts, habits, hand, passes)
        calls = _chance(most - habits.thresholds[passes, 0])
        if passes < facts.passes:
            chance *= 1 - calls
        elif seat == facts.maker:
            score = _score(facts, habits, hand, passes, facts.trump)
            chance *= (1.0 if is_stuck(facts, passes) else calls) * _chance(score - most + 1)
            alone = _chance(score - habits.thresholds[passes, 1])
            if facts.out >> (seat ^ 2) & 1:
                chance *= alone
            elif facts.may_go_alone >> seat & 1:
                chance *= 1 - alone
    return chance
