"""The result of a hand when all four seats see every card and play perfectly."""

from bots.kernel.bits import bit, bits_above, highest, lowest, set_or_complement, without_lowest
from bots.kernel.cards import ALL_LANES, above
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.position import (
    TRICKS,
    Ints,
    Layout,
    Position,
    beating,
    begin,
    held,
    legal,
    makers_points,
    play,
)
from bots.kernel.seats import are_opponents, team_of


@inner
def sure_tricks(trumps: int, opposing: int) -> int:
    """Tricks that one hand's trumps must bring its team: an opposing trump beats one at most."""
    sure = 0
    while trumps:
        top = highest(trumps)
        trumps ^= bit(top)
        if opposing & bits_above(top):
            opposing ^= bit(highest(opposing))
        else:
            sure += 1
    return sure


@inner
def _team_sure_tricks(layout: Layout, live: int, team: int) -> int:
    trumps = live & layout.trumps
    ours = trumps & set_or_complement(layout.odd, team)
    theirs = trumps ^ ours
    return max(sure_tricks(ours & layout.far, theirs), sure_tricks(ours & ~layout.far, theirs))


@inner
def certain_tricks(layout: Layout, at: Position) -> int:
    """Between tricks, a total for the makers whose points their trumps make certain, or -1."""
    makers = team_of(layout.maker)
    least = at.taken + _team_sure_tricks(layout, at.live, makers)
    most = TRICKS - at.lost - _team_sure_tricks(layout, at.live, 1 - makers)
    return least if makers_points(layout, least) == makers_points(layout, most) else -1


@inner
def distinct(cards: int, at: Position) -> int:
    """Keeps the lowest of each run of cards that have no card in play between them."""
    gaps = ALL_LANES & ~(at.live | (bit(at.best) if at.led else 0))
    # The carry runs from each card through the gap above it, and lands on the next card in play.
    return cards & ~((cards << 1) + gaps)


@inner
def _promising(layout: Layout, at: Position, cards: int) -> int:
    """The cards to try first."""
    if at.led:
        winners = beating(layout.trumps, at.best)
        if are_opponents(at.winner, at.turn) and (cards & winners):
            return cards & winners
        return cards & ~layout.trumps
    others = at.live ^ held(layout, at.live, at.turn)
    bosses = 0
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if not (others & above(card)):
            bosses |= bit(card)
    return bosses


@outlined
def _can_take(layout: Layout, at: Position, goal: int) -> bool:
    """A null-window search: whether the makers can reach `goal` tricks against any defence."""
    makers = team_of(layout.maker)
    if not at.led:
        if at.taken + _team_sure_tricks(layout, at.live, makers) >= goal:
            return True
        if at.lost + _team_sure_tricks(layout, at.live, 1 - makers) > TRICKS - goal:
            return False
    makers_turn = team_of(at.turn) == makers
    cards = distinct(legal(layout, at), at)
    first = _promising(layout, at, cards)
    while cards:
        card = lowest(cards & first if cards & first else cards)
        cards ^= bit(card)
        if _can_take(layout, play(layout, at, card), goal) == makers_turn:
            return makers_turn
    return not makers_turn


@outlined
def solve(layout: Layout, at: Position) -> int:
    """The makers' points. Only three tricks and five matter, so two searches are enough."""
    taken = 0
    for goal in range(3, TRICKS + 1, 2):
        if not _can_take(layout, at, goal):
            break
        taken = goal
    return makers_points(layout, taken)


@entry
def solve_deals(deals: Ints, contracts: Ints, points: Ints) -> None:
    """Fill `points` for rows of four printed hands and rows of (trump, maker, out, leader)."""
    for row in range(len(deals)):
        contract = contracts[row]
        layout, at = begin(deals[row], contract[0], contract[1], contract[2], contract[3])
        points[row] = solve(layout, at)
