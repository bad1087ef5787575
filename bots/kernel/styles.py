"""The ways in which a seat may play its cards. A table's styles are 4 bits for each seat."""

from math import exp

from bots.kernel.bits import count
from bots.kernel.card_net import Lore, value_cards, voids_after
from bots.kernel.dice import pick, roll
from bots.kernel.jit import inner, outlined
from bots.kernel.nets import Brain
from bots.kernel.position import TRICKS, Layout, Position, legal, makers_points, play
from bots.kernel.textbook import textbook_card
from bots.kernel.thumb import usual_card

STYLES = 4
LEARNED, THUMB, TEXTBOOK, RANDOM = range(STYLES)
EVERY_SEAT = 0x1111

# How often a player of each style picks a card at random instead.
_SLIPS = (0.06, 0.25, 0.03, 1.0)
# A card that the network values this many points lower is e times less likely.
_TEMPERATURE = 0.04


@inner
def of_seat(packed: int, seat: int) -> int:
    return packed >> 4 * seat & 15


@inner
def card_in_style(
    brain: Brain, style: int, layout: Layout, at: Position, lore: Lore, voids: int, dice: int
) -> int:
    cards = legal(layout, at)
    if style == TEXTBOOK:
        return textbook_card(layout, at, lore.idle)
    if style == RANDOM or not cards & cards - 1:
        return pick(dice, cards)
    if style == THUMB:
        return usual_card(layout, at, lore.idle)
    return value_cards(brain, layout, at, lore, voids)


@inner
def dice_for_card(seed: int, cards_played: int) -> int:
    return roll(seed + 16 + cards_played)


@outlined
def play_out(
    brain: Brain, styles: int, layout: Layout, at: Position, lore: Lore, voids: int, seed: int
) -> int:
    """The makers' points. Play stops as soon as they are settled."""
    players = 4 - count(layout.out)
    while at.taken < TRICKS and at.lost < 3 and not (at.taken >= 3 and at.lost):
        style, dice = of_seat(styles, at.turn), 0
        if style == RANDOM:
            dice = dice_for_card(seed, TRICKS * players - count(at.live))
        card = card_in_style(brain, style, layout, at, lore, voids, dice)
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    return makers_points(layout, at.taken)


@inner
def chance_of_card(
    brain: Brain, style: int, layout: Layout, at: Position, lore: Lore, voids: int, card: int
) -> float:
    cards = legal(layout, at)
    options = count(cards)
    if options == 1:
        return 1.0
    chance = 1.0 if card_in_style(brain, style, layout, at, lore, voids, 0) == card else 0.0
    if style == LEARNED:
        own, total = brain.outputs[count(cards & (1 << card) - 1)], 0.0
        for number in range(options):
            total += exp(min((brain.outputs[number] - own) / _TEMPERATURE, 30.0))
        chance = 1 / total
    return (1 - _SLIPS[style]) * chance + _SLIPS[style] / options
