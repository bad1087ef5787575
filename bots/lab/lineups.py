"""Players that the kernel can play by itself, and games between them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bots.hard import encoding
from bots.kernel import bidders, games, styles
from bots.kernel.bid_net import AVERAGE_CAUTION
from bots.kernel.bidders import Lineup
from bots.kernel.counting import Floats
from bots.kernel.nets import Networks
from bots.kernel.position import Ints
from bots.medium.point_count import PUBLISHED
from euchre import Rules


class Player(NamedTuple):
    bidder: int
    style: int
    bid_profile: Floats = encoding.bid_profile(PUBLISHED)


TABLE = Player(bidders.BOOK, styles.TEXTBOOK)
NETWORKS = Player(bidders.NETWORK, styles.LEARNED)


def lineup(players: Sequence[Player], caution_levels: int = AVERAGE_CAUTION) -> Lineup:
    return Lineup(
        encoding.by_seat(player.bidder for player in players),
        encoding.by_seat(player.style for player in players),
        caution_levels,
        np.array([player.bid_profile for player in players]),
    )


def scratch() -> tuple[Ints, Ints]:
    """Arrays for the kernel to deal into: a pack, and four hands."""
    return np.zeros(33, np.int64), np.zeros(4, np.int64)


def play(
    networks: Networks, rules: Rules, players: Sequence[Player], seed: int, pairs: range
) -> tuple[Ints, Ints, int]:
    """One game on each pair's deals. Gives their scores, the tally, and the number of hands."""
    scores, tally = np.zeros((len(pairs), 2), np.int64), np.zeros((2, 4, 4), np.int64)
    goal = games.Goal(rules.target, 1 + rules.win_by_two, rules.hands or 0)
    hands = games.play_games(
        networks,
        encoding.kernel_rules(rules),
        goal,
        lineup(players),
        seed,
        pairs.start,
        *scratch(),
        scores,
        tally,
    )
    return scores, tally, hands


def margin(networks: Networks, ours: Player, theirs: Player, seed: int, deals: int) -> float:
    """Our points a hand less theirs, over duplicate deals of the standard game."""
    rules, pairs = Rules(hands=20), range(deals // 20)
    first = play(networks, rules, [ours, theirs] * 2, seed, pairs)[0].sum(axis=0)
    second = play(networks, rules, [theirs, ours] * 2, seed, pairs)[0].sum(axis=0)
    return float(first[0] - first[1] + second[1] - second[0]) / (2 * deals)
