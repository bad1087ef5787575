"""How each card turns out in each sampled deal."""

import numpy as np

from bots.kernel.bits import bit, bits_below, count, has, lowest, without_lowest
from bots.kernel.card_net import PublicInfo, public_info, value_cards, voids_after
from bots.kernel.cards import arrange_card
from bots.kernel.counting import Floats
from bots.kernel.jit import inner, outlined
from bots.kernel.nets import Networks
from bots.kernel.position import Ints, Layout, Position, legal, makers_points, play
from bots.kernel.sampler import Facts, opening
from bots.kernel.seats import of_seat, sign_for
from bots.kernel.solver import certain_tricks, distinct, solve
from bots.kernel.styles import card_in_style, random_for_card
from bots.odds import OUTCOMES

# Each outcome's place among the OUTCOMES, looked up by its points plus four.
_PLACES = np.searchsorted(OUTCOMES, np.arange(-4, 5))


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


@outlined
def _play_and_solve(
    networks: Networks,
    styles: int,
    layout: Layout,
    at: Position,
    public: PublicInfo,
    voids: int,
    seed: int,
    solved_from: int,
) -> tuple[int, int]:
    """The makers' points when it is played out, and when solved from `solved_from` tricks on."""
    solved = 0
    for _ in range(count(at.live) + 1):
        tricks = -1 if at.led else certain_tricks(layout, at)
        if tricks >= 0:
            break
        if not solved and at.taken + at.lost >= solved_from:
            solved = solve(layout, at)
        cards = distinct(legal(layout, at), at)
        card = lowest(cards)
        if without_lowest(cards):
            style, random_bits = of_seat(styles, at.turn), random_for_card(seed, count(at.live))
            card = card_in_style(networks, style, layout, at, public, voids, random_bits)
        voids, at = voids_after(voids, at, card), play(layout, at, card)
    played = makers_points(layout, tricks)
    return played, solved if solved else played


@outlined
def try_cards(
    networks: Networks,
    facts: Facts,
    styles: int,
    plays: Ints,
    cards: Ints,
    running: int,
    deal: Ints,
    seed: int,
    solved_share: float,
    solved_from: int,
    weight: float,
    worth: Floats,
    odds: Floats,
    scores: Floats,
) -> None:
    """Play out and solve one deal after each running card. Fills `scores`, and adds to `odds`."""
    sign, burying = sign_for(facts.seat, facts.contract.maker), count(deal[facts.seat]) > 5
    layout, before, public, shown = current_position(facts, deal, plays)
    for option in range(len(cards)):
        if not has(running, option):
            continue
        if burying:
            layout, at, public, voids = after_card(facts, deal, plays, cards[option])
        else:
            card = arrange_card(cards[option], facts.contract.trump)
            voids, at = voids_after(shown, before, card), play(layout, before, card)
        points = _play_and_solve(networks, styles, layout, at, public, voids, seed, solved_from)
        played, solved = _PLACES[4 + sign * points[0]], _PLACES[4 + sign * points[1]]
        odds[option, played] += weight * (1 - solved_share)
        odds[option, solved] += weight * solved_share
        scores[option] = worth[played] + solved_share * (worth[solved] - worth[played])


@outlined
def ask_network(
    networks: Networks, facts: Facts, deal: Ints, plays: Ints, cards: Ints, values: Floats
) -> None:
    """Fill `values` with its opinion of each card. It has none of a discard."""
    if count(deal[facts.seat]) <= 5:
        layout, at, public, voids = current_position(facts, deal, plays)
        value_cards(networks, layout, at, public, voids)
        for option in range(len(cards)):
            lower = bits_below(arrange_card(cards[option], facts.contract.trump))
            values[option] = networks.outputs[count(legal(layout, at) & lower)]
