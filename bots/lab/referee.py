"""Plays the simulator's deals through the rules library, for strategies written in Python."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from bots.hard import encoding
from bots.kernel import games
from bots.kernel.position import Ints
from bots.lab import lineups
from bots.lab.strategies import BadStrategy, find
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, IllegalMove, Match, Rules
from euchre.cards import sort_hand
from euchre.seats import team_of

Row = dict[str, Any]


def play(
    rules: Rules,
    names: Sequence[str],
    seed: int,
    pairs: range,
    watch: Callable[[int, Match], None],
) -> tuple[Ints, Ints, int]:
    """As `lineups.play`, on the same deals and seeds. `watch` is shown each finished game."""
    scores, tally, hands = np.zeros((len(pairs), 2), np.int64), np.zeros((2, 4, 4), np.int64), 0
    for row, pair in enumerate(pairs):
        match = game(rules, names, seed, pair)
        scores[row], hands = match.score, hands + len(match.scored)
        for hand in match.scored:
            if hand.maker is not None:
                counts = 1, hand.result == "euchred", hand.result == "march", hand.alone
                tally[team_of(hand.maker), (hand.maker - hand.deal.dealer - 1) % 4] += counts
        watch(pair, match)
    return scores, tally, hands


def game(rules: Rules, names: Sequence[str], seed: int, pair: int) -> Match:
    strategies, match = [find(name) for name in names], Match(rules)
    (pack, held), deck = lineups.scratch(), encoding.kernel_rules(rules).deck
    seeds = np.zeros(games.SEEDS_A_HAND, np.int64)
    while not match.over and (number := len(match.scored)) < games.MOST_HANDS:
        games.deal_hand(deck, seed, pair, number, pack, held, seeds)
        cards = [encoding.CARDS[card] for card in pack[: len(rules.cards)].tolist()]
        match = match.deal(Deal.from_pack(cards, (pair + number) % 4))
        while (seat := match.turn) is not None:
            view = match.view(seat)
            played = sum(move.kind == "play" for _, move in view.moves)
            step = 16 + played if view.trump else SeatKnowledge(view).passes
            move = strategies[seat](view, int(seeds[step]))
            try:
                match = match.apply(move)
            except IllegalMove as fault:
                raise BadStrategy(f"{names[seat]} chose {move!s:.40}. {fault}") from None
    return match


def bids(match: Match, names: Sequence[str]) -> Iterator[Row]:
    """A row of training data for each bid. Points are the bidder's team's, less the other's."""
    score = [0, 0]
    for hand in match.scored:
        held = [list(cards) for cards in hand.deal.hands]
        for turn, (seat, move) in enumerate(hand.moves):
            team = team_of(seat)
            swapped = any(made.kind == "swap" for _, made in hand.moves[:turn])
            yield {
                "strategy": names[seat],
                "hand": " ".join(sort_hand(held[seat], None)),
                "seat": (seat - hand.deal.dealer - 1) % 4,
                "round": 1 + (turn - swapped) // 4,
                "upcard": hand.deal.upcard,
                "score_for": score[team],
                "score_against": score[1 - team],
                "bid": str(move),
                "points": hand.points[team] - hand.points[1 - team],
                "won": match.winner == team,
            }
            if move.kind == "call":
                break
            if move.kind == "swap":
                held[seat] = [*(set(held[seat]) - set(move.cards)), *hand.deal.kitty[:3]]
        score = [score[0] + hand.points[0], score[1] + hand.points[1]]
