"""Trains Hard's two networks from nothing, in mixed company and under mixed rules."""

from pathlib import Path
from random import Random

import numpy as np
from tqdm import trange

from bots import brain, encoding, habits
from bots.kernel import bidders, learning, styles
from bots.kernel.bidders import Crowd
from bots.kernel.nets import Brain
from bots.lab import crowds
from bots.lab.crowds import Player
from bots.strength import THRESHOLDS
from euchre import Rules

DEALS = 6_000_000
_DEALS_A_TABLE = 40
_CARD_RATE = 0.004
_BID_RATE = 0.006
_HOUSE_RULES = 0.3


def train(seed: int, output: Path, deals: int = DEALS) -> Brain:
    """Each network learns from `deals` deals, side by side, at a rate that falls to nothing."""
    rng, noise = Random(seed), np.random.default_rng(seed)
    first = {
        name: noise.normal(0, 0.08, shape).astype(np.float32)
        for name, shape in brain.SHAPES.items()
    }
    room = brain.new((first["bids"].copy(), first["cards"].copy()))
    scratch, errors = crowds.scratch(), np.zeros(5)
    tables = max(deals // _DEALS_A_TABLE, 1)
    for number in trange(tables, unit="table", disable=None, leave=False):
        left = 1 - number / tables
        table = room, encoding.house(_rules(rng)), _company(rng)
        lesson = rng.getrandbits(60), _DEALS_A_TABLE
        learning.learn_cards(*table, *lesson, _CARD_RATE * left, *scratch, errors)
        lesson = rng.getrandbits(60), _DEALS_A_TABLE
        learning.learn_bids(*table, *lesson, _BID_RATE * left, *scratch)
    for name, start in first.items():
        # Most rows stand for inputs that can't occur. As zeros, they take no room in the file.
        net = getattr(room, name)
        net[(net == start).all(axis=1)] = 0
    with output.open("wb") as file:
        np.savez_compressed(
            file, bids=room.bids.astype(np.float16), cards=room.cards.astype(np.float16)
        )
    return room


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


def _company(rng: Random) -> Crowd:
    """The network at seat 0, and three others whose caution it knows only roughly."""

    def anybody(networks: float) -> Player:
        if rng.random() < networks:
            return crowds.NETWORKS
        if rng.random() < 0.35:
            return crowds.TABLE
        style = rng.choice((styles.LEARNED, styles.THUMB, styles.TEXTBOOK))
        return Player(bidders.POINT_COUNT, style, encoding.temper(THRESHOLDS, rng.gauss(0, 4)))

    def mood(player: Player) -> int:
        caution = 0 if player is crowds.NETWORKS else habits.caution(player.temper)
        return habits.mood(0.7 * caution + rng.gauss(0, 1.3))

    left = anybody(0.35)
    players = [crowds.NETWORKS, left, anybody(0.8), left if rng.random() < 0.7 else anybody(0.35)]
    return crowds.crowd(players, encoding.by_seat(map(mood, players)))
