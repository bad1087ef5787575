"""Trains Hard's two networks from nothing, among mixed players and under mixed rules."""

from pathlib import Path
from random import Random

import numpy as np
from tqdm import trange

from bots.hard import encoding, networks, player_models
from bots.kernel import bid_net, bidders, card_net, styles
from bots.kernel.bidders import Lineup
from bots.kernel.learning import Lesson, Workspace, learn_bids, learn_cards
from bots.kernel.nets import Float32s, Networks
from bots.lab import lineups
from bots.lab.lineups import Player
from bots.medium.point_count import THRESHOLDS
from euchre import Rules

DEALS = 5_000_000
_DEALS_A_TABLE = 100
_CARD_LESSON = Lesson(seed=0, deals=_DEALS_A_TABLE, rate=0.01, margin=0.3, thorough=0.05)
_BID_LESSON = Lesson(seed=0, deals=_DEALS_A_TABLE * 7 // 10, rate=0.007, margin=0.25, thorough=0.04)
_FIRST_SPREAD = 0.04
_OUTPUT_SPREAD = 0.15
# Shares of the tables.
_HOUSE_RULES = 0.25
_SELF_PLAY = 0.5


def train(seed: int, output: Path, deals: int = DEALS) -> Networks:
    """The card network learns from `deals` deals and the bid network, beside it, from 70% as many.

    Their rates fall steadily to nothing.
    """
    rng, noise = Random(seed), np.random.default_rng(seed)
    bids = _random_weights(noise, networks.SHAPES["bids"], bid_net.OUTPUTS)
    cards = _random_weights(noise, networks.SHAPES["cards"], 1) * card_net.UNIT
    trained = networks.new((networks.aligned(bids, np.float32), networks.aligned(cards, np.int16)))
    steps = networks.aligned(np.zeros((3, max(bid_net.WIDTH, card_net.WIDTH))), np.float32)
    visits = np.zeros(len(cards), np.int64), np.zeros(len(bids), np.int64)
    exact = networks.aligned(cards, np.float32)
    space = Workspace(exact, visits[0], visits[1], steps, np.zeros(5), *lineups.scratch())
    tables = max(deals // _DEALS_A_TABLE, 1)
    for number in trange(tables, unit="table", disable=None, leave=False):
        left = 1 - number / tables
        table = trained, encoding.kernel_rules(_rules(rng)), _random_lineup(rng)
        for learn, lesson in (learn_cards, _CARD_LESSON), (learn_bids, _BID_LESSON):
            learn(*table, lesson._replace(seed=rng.getrandbits(60), rate=lesson.rate * left), space)
    # Many rows stand for inputs that can't occur. As zeros, they take no space in the file.
    trained.bids[(trained.bids == bids).all(axis=1)] = 0
    trained.cards[(space.exact_cards == cards).all(axis=1)] = 0
    with output.open("wb") as file:
        np.savez_compressed(file, bids=trained.bids.astype(np.float16), cards=trained.cards)
    return trained


def _random_weights(noise: np.random.Generator, shape: tuple[int, int], outputs: int) -> Float32s:
    weights = noise.normal(0, _FIRST_SPREAD, shape)
    weights[-outputs:] *= _OUTPUT_SPREAD / _FIRST_SPREAD
    return weights.astype(np.float32)


def _rules(rng: Random) -> Rules:
    if rng.random() > _HOUSE_RULES:
        return Rules()
    benny = rng.random() < 0.35
    return Rules(
        deck=rng.choice((24, 24, 28, 32)),
        benny=benny,
        no_trump=not benny and rng.random() < 0.4,
        stick_the_dealer=rng.random() < 0.4,
        canadian_loner=rng.random() < 0.5,
        must_hold_trump=rng.random() < 0.2,
        defend_alone=rng.random() < 0.5,
        lone_lead="loner_left" if rng.random() < 0.4 else "dealer_left",
    )


def _random_lineup(rng: Random) -> Lineup:
    """The network at seat 0, and three others whose caution it knows only roughly."""

    def random_player(network_share: float) -> Player:
        if rng.random() < network_share:
            return lineups.NETWORKS
        if rng.random() < 0.35:
            return lineups.TABLE
        style = rng.choice((styles.LEARNED, styles.HEURISTIC, styles.TEXTBOOK))
        return Player(bidders.POINT_COUNT, style, encoding.bid_profile(THRESHOLDS, rng.gauss(0, 4)))

    def seen_caution(player: Player) -> int:
        caution = 0 if player is lineups.NETWORKS else player_models.caution(player.bid_profile)
        return player_models.caution_level(0.7 * caution + rng.gauss(0, 1.3))

    players = [lineups.NETWORKS] * 4
    if rng.random() > _SELF_PLAY:
        players[1], players[2] = random_player(0.25), random_player(0.6)
        players[3] = players[1] if rng.random() < 0.7 else random_player(0.35)
    return lineups.lineup(players, encoding.by_seat(map(seen_caution, players)))
