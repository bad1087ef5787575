"""How each card turns out in each sampled deal."""

from bots.kernel.bits import count, lowest
from bots.kernel.card_net import Lore, lore_of, value_cards, voids_after
from bots.kernel.cards import arrange
from bots.kernel.counting import Floats
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Brain
from bots.kernel.position import Ints, Layout, Position, legal, play
from bots.kernel.sampler import Facts, chance_of_plays, learned_others, opening
from bots.kernel.solver import solve
from bots.kernel.styles import play_out

PLAYED_OUT, SOLVED = range(2)


@outlined
def present(facts: Facts, deal: Ints, plays: Ints) -> tuple[Layout, Position, Lore, int]:
    """The position after these plays, with what is known of it, and the voids shown."""
    layout, at = opening(facts, deal)
    lore, voids = lore_of(facts.house, facts.contract, at.live), 0
    for index in range(len(plays)):
        card = lowest(arrange(1 << plays[index], facts.contract.trump))
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    return layout, at, lore, voids


@inner
def after_card(
    facts: Facts, deal: Ints, plays: Ints, printed: int
) -> tuple[Layout, Position, Lore, int]:
    """Once the seat has played this card, or buried it if it holds six."""
    buried = 1 << printed if count(deal[facts.seat]) > 5 else 0
    deal[facts.seat] ^= buried
    layout, at, lore, voids = present(facts, deal, plays)
    deal[facts.seat] ^= buried
    if not buried:
        card = lowest(arrange(1 << printed, facts.contract.trump))
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    return layout, at, lore, voids


@entry
def try_cards(
    brain: Brain,
    facts: Facts,
    styles: int,
    plays: Ints,
    cards: Ints,
    deals: Ints,
    weights: Floats,
    points: Ints,
    instinct: Floats,
) -> None:
    """Fill `points[card, deal, method]` with what our team scores, or minus what theirs does.

    Also finishes the `weights`, and fills `instinct` with the network's own value of each card.
    """
    sign = -1 if (facts.contract.maker ^ facts.seat) & 1 else 1
    learned = learned_others(facts, styles)
    for row in range(len(deals)):
        deal = deals[row]
        if learned and len(plays):
            weights[row] *= chance_of_plays(brain, facts, styles, learned, deal, plays)
        for option in range(len(cards)):
            layout, at, lore, voids = after_card(facts, deal, plays, cards[option])
            played_out = play_out(brain, styles, layout, at, lore, voids, 64 * row)
            points[option, row, PLAYED_OUT] = sign * played_out
            points[option, row, SOLVED] = sign * solve(layout, at)
    if count(deals[0, facts.seat]) <= 5:
        layout, at, lore, voids = present(facts, deals[0], plays)
        value_cards(brain, layout, at, lore, voids)
        for option in range(len(cards)):
            lower = arrange(1 << cards[option], facts.contract.trump) - 1
            instinct[option] = brain.outputs[count(legal(layout, at) & lower)]
