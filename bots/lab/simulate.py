"""Duplicate games: each set of deals is played twice, with the teams changing places."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from bots.hard import networks
from bots.kernel.counting import Floats
from bots.kernel.position import Ints
from bots.lab import lineups, referee, strategies
from bots.lab.baselines import IN_KERNEL
from bots.lab.referee import Row
from euchre import Match, Rules

_Z = 1.96


class Contest(NamedTuple):
    ours: tuple[str, str]
    theirs: tuple[str, str]
    rules: Rules
    games: int
    seed: int
    exporting: bool

    @property
    def in_kernel(self) -> bool:
        return not self.exporting and {*self.ours, *self.theirs} <= IN_KERNEL.keys()


class _Batch(NamedTuple):
    wins: Floats
    """For each pair, A's result in its two games: 1, 0, a half for a tie, or NaN if not played."""
    tally: Ints
    hands: int
    began: float
    ended: float
    rows: list[Row]


@dataclass(frozen=True, slots=True)
class Result:
    games: int
    hands: int
    seconds: float
    wins: Floats
    tally: Ints
    """By team (A first), then seat from the dealer's left: calls, euchres, marches, loners."""

    @property
    def win_rate(self) -> float:
        return float(np.nanmean(self.wins))

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, for as many independent games as the pairs are worth."""
        rate, pairs = self.win_rate, np.nanmean(self.wins, axis=1)
        games = float(self.games)
        if len(pairs) >= 10 and pairs.var() > 0:
            games = rate * (1 - rate) / float(pairs.var(ddof=1) / len(pairs))
        middle = (rate * games + _Z**2 / 2) / (games + _Z**2)
        margin = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
        return max(min(middle - margin, rate), 0.0), min(max(middle + margin, rate), 1.0)


def simulate(
    ours: str,
    theirs: str,
    games: int,
    seed: int,
    rules: Rules | None = None,
    workers: int | None = None,
    export: Callable[[list[Row]], None] | None = None,
) -> Result:
    """The result depends on the seed, and never on the number of workers."""
    teams = strategies.partners(ours), strategies.partners(theirs)
    contest = Contest(*teams, rules or Rules(), games, seed % 2**62, export is not None)
    pairs, size = (games + 1) // 2, 2000 if contest.in_kernel else 5
    spans = [range(start, min(start + size, pairs)) for start in range(0, pairs, size)]
    batches = []
    with tqdm(total=games, unit="game", disable=None, leave=False) as progress:
        for batch in _run(contest, spans, min(workers or _cores(), len(spans))):
            if export:
                export(batch.rows)
            batches.append(batch._replace(rows=[]))
            progress.update(int(np.isfinite(batch.wins).sum()))
    return Result(
        games,
        sum(batch.hands for batch in batches),
        max(batch.ended for batch in batches) - min(batch.began for batch in batches),
        np.concatenate([batch.wins for batch in batches]),
        np.sum([batch.tally for batch in batches], axis=0),
    )


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _run(contest: Contest, spans: list[range], workers: int) -> Iterator[_Batch]:
    _warm_up(contest)
    if workers == 1:
        yield from map(partial(_play, contest), spans)
        return
    pool = ProcessPoolExecutor(workers, initializer=_warm_up, initargs=(contest,))
    try:
        yield from pool.map(partial(_play, contest), spans)
    finally:
        pool.shutdown(cancel_futures=True)


def _warm_up(contest: Contest) -> None:
    """Compile or load the kernel, so that this is not counted as playing time."""
    if contest.in_kernel:
        lineups.play(networks.new(), Rules(), [lineups.TABLE] * 4, 0, range(1))
        return
    for name in {*contest.ours, *contest.theirs} & strategies.BUILT_IN.keys():
        referee.game(Rules(hands=2), [name] * 4, 0, 0)


def _play(contest: Contest, span: range) -> _Batch:
    began, wins = time.time(), np.full((len(span), 2), np.nan)
    tally, hands = np.zeros((2, 4, 4), np.int64), 0
    rows: list[Row] = []
    for team in (0, 1):
        sides = (contest.ours, contest.theirs)[:: -1 if team else 1]
        names = [sides[seat % 2][seat // 2] for seat in range(4)]
        pairs = range(span.start, min(span.stop, (contest.games + 1 - team) // 2))

        def watch(pair: int, match: Match, team: int = team, names: list[str] = names) -> None:
            if contest.exporting:
                rows.extend({"game": 2 * pair + team, **row} for row in referee.bids(match, names))

        if contest.in_kernel:
            players = [IN_KERNEL[name] for name in names]
            played = lineups.play(networks.new(), contest.rules, players, contest.seed, pairs)
        else:
            played = referee.play(contest.rules, names, contest.seed, pairs, watch)
        scores, counts, dealt = played
        wins[: len(pairs), team] = (1 + np.sign(scores[:, team] - scores[:, 1 - team])) / 2
        tally, hands = tally + (counts[::-1] if team else counts), hands + dealt
    return _Batch(wins, tally, hands, began, time.time(), rows)
