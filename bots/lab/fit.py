"""Fits Medium's thresholds, by moving one at a time for as long as that wins more points."""

import json
from itertools import product
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from bots.hard import encoding, networks
from bots.kernel import bidders, styles
from bots.lab import lineups
from bots.lab.lineups import Player
from bots.medium.point_count import PUBLISHED

DEALS = 200_000
_ROUNDS = 2
# A step has to gain this many points a hand, or thresholds would drift where little is at stake.
_WORTHWHILE = 0.0004
# Calling on nothing to spare a stuck partner wins a little, but looks like a blunder.
_LEAST_TO_CALL = 13


def _medium(thresholds: list[list[int]]) -> Player:
    return Player(bidders.POINT_COUNT, styles.HEURISTIC, encoding.bid_profile(thresholds))


def fit(seed: int, output: Path, deals: int = DEALS) -> list[list[int]]:
    """From the published thresholds. The opponents are `table`, and the last round's Medium."""
    shipped = networks.new()
    thresholds = [list(pair) for pair in PUBLISHED]
    parameters = list(product(range(len(thresholds)), (0, 1)))

    def merit(rival: Player) -> float:
        rivals = (lineups.TABLE, rival)
        return fmean(
            lineups.margin(shipped, _medium(thresholds), each, seed, deals) for each in rivals
        )

    for _ in range(_ROUNDS):
        rival = _medium(thresholds)
        best = merit(rival)
        for turn, kind in tqdm(parameters, unit="threshold", disable=None, leave=False):
            for step in (-1, 1):
                while True:
                    thresholds[turn][kind] += step
                    call, alone = thresholds[turn]
                    sane = _LEAST_TO_CALL <= call <= alone
                    if not sane or (tried := merit(rival)) < best + _WORTHWHILE:
                        thresholds[turn][kind] -= step
                        break
                    best = tried
    output.write_text(json.dumps(thresholds) + "\n")
    return thresholds
