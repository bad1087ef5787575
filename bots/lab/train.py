"""Trains Hard's two networks from nothing, among mixed players and under mixed rules."""

from pathlib import Path
from random import Random

import numpy as np
from tqdm import trange

from bots.hard import encoding, networks, player_models
from bots.kernel import bidders, learning, styles
from bots.kernel.bidders import Lineup
from bots.kernel.nets import Networks
from bots.lab import lineups
from bots.lab.lineups import Player
from bots.medium.point_count import THRESHOLDS
from euchre import Rules

DEALS = 6_000_000
_DEALS_A_TABLE = 40
_CARD_RATE = 0.004
_BID_RATE = 0.006
_HOUSE_RULES = 0.3


def train(seed: int, output: Path, deals: int = DEALS) -> Networks:
    """Each network learns from `deals` deals, side by side, at a rate that falls to nothing."""
    rng, noise = Random(seed), np.random.default_rng(seed)
    first = {
        name: noise.normal(0, 0.08, shape).astype(np.float32)
        for name, shape in networks.SHAPES.items()
    }
    trained = networks.new((first["bids"].copy(), first["cards"].copy()))
    scratch, errors = lineups.scratch(), np.zeros(5)
    tables = max(deals // _DEALS_A_TABLE, 1)
    for number in trange(tables, unit="table", disable=None, leave=False):
        left = 1 - number / tables
        table = trained, encoding.kernel_rules(_rules(rng)), _random_lineup(rng)
        batch = rng.getrandbits(60), _DEALS_A_TABLE
        learning.learn_cards(*table, *batch, _CARD_RATE * left, *scratch, errors)
        batch = rng.getrandbits(60), _DEALS_A_TABLE
        learning.learn_bids(*table, *batch, _BID_RATE * left, *scratch)
    for name, start in first.items():
        # Most rows stand for inputs that can't occur. As zeros, they take no space in the file.
        net = getattr(trained, name)
        net[(net == start).all(axis=1)] = 0
    with output.open("wb") as file:
        np.savez_compressed(
            file, bids=trained.bids.astype(np.float16), cards=trained.cards.astype(np.float16)
        )
    return trained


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

    left = random_player(0.35)
    players = [
        lineups.NETWORKS,
        left,
        random_player(0.8),
        left if rng.random() < 0.7 else random_player(0.35),
    ]
    return lineups.lineup(players, encoding.by_seat(map(seen_caution, players)))
