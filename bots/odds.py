"""The chance of winning a match from a score, between equal teams."""

from functools import lru_cache

from euchre import Rules, View
from euchre.seats import left_of, team_of

# A hand's points for one team, less the other's.
OUTCOMES = (-4, -2, -1, 0, 1, 2, 4)
# How often each falls to the dealer's team, when the learned networks play each other.
_DEALERS_ODDS = {-4: 0.021, -2: 0.152, -1: 0.155, 1: 0.458, 2: 0.15, 4: 0.064}
# Breaks ties in favour of more points, so that they still count once the match is settled.
_POINT_TIEBREAK = 0.0005


def chance_to_win(rules: Rules, ours: int, theirs: int, we_deal: bool, hands_played: int) -> float:
    if rules.hands:
        return _over_hands(ours - theirs, we_deal, max(rules.hands - hands_played, 0))
    lead = 2 if rules.win_by_two else 1
    level = max(min(ours, theirs) - rules.target, 0)
    return _to_target(rules.target + level - ours, rules.target + level - theirs, we_deal, lead)


@lru_cache(maxsize=20_000)
def _to_target(ours: int, theirs: int, we_deal: bool, lead: int) -> float:
    """From the points that each team still needs."""
    if min(ours, theirs) <= 0 and abs(ours - theirs) >= lead:
        return float(ours < theirs)
    # Play for a lead of two could go on for ever, but hardly ever goes this far.
    if max(ours, theirs) < -10:
        return 0.5
    return sum(
        chance * _to_target(ours - max(points, 0), theirs + min(points, 0), not we_deal, lead)
        for points, chance in _odds(we_deal)
    )


@lru_cache(maxsize=20_000)
def _over_hands(lead: int, we_deal: bool, left: int) -> float:
    if not left:
        return 0.5 if lead == 0 else float(lead > 0)
    return sum(
        chance * _over_hands(lead + points, not we_deal, left - 1)
        for points, chance in _odds(we_deal)
    )


def _odds(we_deal: bool) -> list[tuple[int, float]]:
    return [(points if we_deal else -points, chance) for points, chance in _DEALERS_ODDS.items()]


def worth(view: View) -> list[float]:
    """What each outcome of this hand does for the seat's chance to win, on the scale of points."""
    assert view.seat is not None and view.dealer is not None
    team = team_of(view.seat)
    ours, theirs = view.score[team], view.score[1 - team]
    we_deal, played = team_of(left_of(view.dealer)) == team, len(view.scored) + 1
    chances = {
        points: _POINT_TIEBREAK * points
        + chance_to_win(view.rules, ours + max(points, 0), theirs - min(points, 0), we_deal, played)
        for points in OUTCOMES
    }
    point = (chances[2] - chances[-2]) / 4
    return [(chance - chances[0]) / point for chance in chances.values()]
