"""Whether a round of real cards can end in a score.

A hand gives one side 1, 2 or 4, and a renege gives 2. Any round may be cut short, so no score is
too low.
"""

from collections.abc import Sequence

from euchre import Rules

MOST_POINTS = 99
LONER = 4


def why_not(rules: Rules, score: Sequence[int], loners: Sequence[int] | None) -> str | None:
    """The cause, in words for the table. `loners` has a count for each seat, if they are known."""
    if not _are_counts(score, 2):
        return f"A score is two whole numbers from 0 to {MOST_POINTS}, one for each side."
    if loners is not None and not _are_counts(loners, 4):
        return f"Loners are four whole numbers from 0 to {MOST_POINTS}, one for each seat."
    if cause := _too_high(rules, score, (0, 0), other_fours=True):
        return cause
    if loners is None:
        return None
    made = (loners[0] + loners[2], loners[1] + loners[3])
    for points, count in zip(score, made, strict=True):
        if points < LONER * count:
            return (
                f"A loner scores {LONER}, so a side that made {count} has at least "
                f"{LONER * count} points, not {points}. Count only loners with all five tricks."
            )
    # Euchring the maker alone scores 4 too, and is not a loner made.
    if _too_high(rules, score, made, other_fours=rules.defend_alone):
        return (
            f"{score[0]} to {score[1]} takes more loners than the {sum(made)} entered. "
            "Check the score and the loners."
        )
    return None


def looks_short(rules: Rules, score: Sequence[int]) -> bool:
    """Whether only a round that was cut short ends so. Otherwise a digit has been dropped."""
    if not rules.hands:
        return not _won(rules, score[0], score[1])
    return rules.stick_the_dealer and sum(score) < rules.hands


def _are_counts(values: object, length: int) -> bool:
    return (
        isinstance(values, list | tuple)
        and len(values) == length
        and all(type(each) is int and 0 <= each <= MOST_POINTS for each in values)
    )


def _too_high(
    rules: Rules, score: Sequence[int], made: Sequence[int], *, other_fours: bool
) -> str | None:
    shown = f"{score[0]} to {score[1]}"
    rest = [points - LONER * count for points, count in zip(score, made, strict=True)]
    if rules.hands:
        needed = sum(made) + sum(_fewest_hands(points, other_fours) for points in rest)
        if needed <= rules.hands:
            return None
        return (
            f"{shown} takes at least {needed} hands, and a round has {rules.hands}. "
            "A hand scores 1, 2 or 4 for one side."
        )
    if not _won(rules, score[0], score[1]):
        return None
    high = score.index(max(score))
    last_hands = [step for step in ((1, 2, 4) if other_fours else (1, 2)) if step <= rest[high]]
    last_hands += [LONER] if made[high] else []
    if any(not _won(rules, score[high] - step, score[1 - high]) for step in last_hands):
        return None
    goal = f"{rules.target} with a lead of two" if rules.win_by_two else rules.target
    return f"A game ends when one side reaches {goal}, so it was over before {shown}."


def _fewest_hands(points: int, with_fours: bool) -> int:
    fours, left = divmod(points, LONER) if with_fours else (0, points)
    return fours + (left + 1) // 2


def _won(rules: Rules, ours: int, theirs: int) -> bool:
    return max(ours, theirs) >= rules.target and (abs(ours - theirs) >= 2 or not rules.win_by_two)
