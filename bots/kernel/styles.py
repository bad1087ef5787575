"""The ways in which a seat may play its cards. A table's styles are 4 bits for each seat."""

from math import exp

from bots.kernel.bits import bit, count, has, lowest, without_lowest
from bots.kernel.card_net import PublicInfo, value_cards, voids_after
from bots.kernel.club_player import club_card
from bots.kernel.heuristic import usual_card
from bots.kernel.jit import inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import TRICKS, Layout, Position, is_settled, legal, makers_points, play
from bots.kernel.rng import random_from, random_member
from bots.kernel.seats import of_seat
from bots.kernel.textbook import textbook_card

STYLES = 5
LEARNED, HEURISTIC, TEXTBOOK, RANDOM, CLUB = range(STYLES)

# How often a player of each style picks a card at random instead.
_RANDOM_CARD_CHANCE = (0.06, 0.25, 0.03, 1.0, 0.15)
# A card that the network values this many points lower is e times less likely.
_TEMPERATURE = 0.04
# A card that breaks a convention counts as this many points worse, and is this much rarer a slip.
_BREACH_POINTS = 0.08
_BREACH_SLIPS = 0.2


@inner
def card_in_style(
    networks: Networks,
    style: int,
    layout: Layout,
    at: Position,
    public: PublicInfo,
    voids: int,
    random_bits: int,
) -> int:
    cards = legal(layout, at)
    if style == TEXTBOOK:
        return textbook_card(layout, at, public.idle)
    if style == RANDOM or not without_lowest(cards):
        return random_member(random_bits, cards)
    if style == HEURISTIC:
        return usual_card(layout, at, public.idle)
    if style == CLUB:
        return club_card(layout, at, public.idle, voids)
    return value_cards(networks, layout, at, public, voids)


@inner
def random_for_card(seed: int, cards_played: int) -> int:
    return random_from(seed + 16 + cards_played)


@outlined
def play_out(
    networks: Networks,
    styles: int,
    layout: Layout,
    at: Position,
    public: PublicInfo,
    voids: int,
    seed: int,
) -> int:
    """The makers' points. Play stops as soon as they are settled."""
    players = 4 - count(layout.out)
    while not is_settled(at):
        style, random_bits = of_seat(styles, at.turn), 0
        if style == RANDOM:
            random_bits = random_for_card(seed, TRICKS * players - count(at.live))
        card = card_in_style(networks, style, layout, at, public, voids, random_bits)
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    return makers_points(layout, at.taken)


@inner
def chance_of_card(
    networks: Networks,
    style: int,
    layout: Layout,
    at: Position,
    public: PublicInfo,
    voids: int,
    expected: int,
    card: int,
) -> float:
    """How likely the seat was to play this card. The `expected` cards keep the conventions."""
    cards = legal(layout, at)
    if not without_lowest(cards):
        return 1.0
    if style in (TEXTBOOK, RANDOM):
        expected = cards
    chance = 1.0 if card_in_style(networks, style, layout, at, public, voids, 0) == card else 0.0
    if style == LEARNED:
        left, total = cards, 0.0
        for number in range(count(cards)):
            other = lowest(left)
            left ^= bit(other)
            value = networks.outputs[number] - (0 if has(expected, other) else _BREACH_POINTS)
            liking = exp(value / _TEMPERATURE)
            total += liking
            if other == card:
                chance = liking
        chance /= total
    slip = 1.0 if has(expected, card) else _BREACH_SLIPS
    slip /= count(expected) + _BREACH_SLIPS * count(cards ^ expected)
    return (1 - _RANDOM_CARD_CHANCE[style]) * chance + _RANDOM_CARD_CHANCE[style] * slip
