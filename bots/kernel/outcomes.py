"""How each card turns out in each sampled deal."""

from bots.kernel.bits import bit, bits_below, count
from bots.kernel.card_net import PublicInfo, public_info, value_cards, voids_after
from bots.kernel.cards import arrange_card
from bots.kernel.counting import Floats
from bots.kernel.jit import entry, inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints, Layout, Position, legal, play
from bots.kernel.sampler import Facts, chance_of_plays, learned_others, opening
from bots.kernel.seats import sign_for
from bots.kernel.solver import solve
from bots.kernel.styles import play_out

PLAYED_OUT, SOLVED = range(2)


@outlined
def current_position(
    facts: Facts, deal: Ints, plays: Ints
) -> tuple[Layout, Position, PublicInfo, int]:
    """The position after these plays, with what is known of it, and the voids shown."""
    layout, at = opening(facts, deal)
    public, voids = public_info(facts.rules, facts.contract, at.live), 0
    for index in range(len(plays)):
        card = arrange_card(plays[index], facts.contract.trump)
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    return layout, at, public, voids


@inner
def after_card(
    facts: Facts, deal: Ints, plays: Ints, printed: int
) -> tuple[Layout, Position, PublicInfo, int]:
    """Once the seat has played this card, or buried it if it holds six."""
    buried = bit(printed) if count(deal[facts.seat]) > 5 else 0
    deal[facts.seat] ^= buried
    layout, at, public, voids = current_position(facts, deal, plays)
    deal[facts.seat] ^= buried
    if not buried:
        card = arrange_card(printed, facts.contract.trump)
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    return layout, at, public, voids


@entry
def try_cards(
    networks: Networks,
    facts: Facts,
    styles: int,
    plays: Ints,
    cards: Ints,
    deals: Ints,
    weights: Floats,
    points: Ints,
    network_values: Floats,
) -> None:
    """Fill `points[card, deal, method]` with what our team scores, or minus what theirs does.

    Also finishes the `weights`, and fills `network_values` with the network's value of each card.
    """
    sign = sign_for(facts.seat, facts.contract.maker)
    learned = learned_others(facts, styles)
    for row in range(len(deals)):
        deal = deals[row]
        if learned and len(plays):
            weights[row] *= chance_of_plays(networks, facts, styles, learned, deal, plays)
        for option in range(len(cards)):
            layout, at, public, voids = after_card(facts, deal, plays, cards[option])
            played_out = play_out(networks, styles, layout, at, public, voids, 64 * row)
            points[option, row, PLAYED_OUT] = sign * played_out
            points[option, row, SOLVED] = sign * solve(layout, at)
    if count(deals[0, facts.seat]) <= 5:
        layout, at, public, voids = current_position(facts, deals[0], plays)
        value_cards(networks, layout, at, public, voids)
        for option in range(len(cards)):
            lower = bits_below(arrange_card(cards[option], facts.contract.trump))
            network_values[option] = networks.outputs[count(legal(layout, at) & lower)]
