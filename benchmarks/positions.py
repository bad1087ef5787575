"""How often do the bots find a good move? `python -m benchmarks.positions [LEVEL ...]`

The positions are those of positions.jsonl, in the folder that EUCHRE_SAMPLES_DIR names. Their good
moves are model-labelled. Each is tried under the eight renamings of the suits that keep the colors
paired, and then in fresh variations: other seats, and other small cards in the side suits.
"""

import argparse
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

import bots
from euchre import Deal, Match, Move, Rules
from euchre.cards import SUITS, Card, left_bower, suit_of
from euchre.hand import winning_play

LEVELS = "medium", "hard"
SEED = 20270117
VARIATIONS = 16
_SMALL_RANKS = "9TJQ"
_RENAMINGS = [
    renaming
    for renaming in (dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS))
    if all(left_bower(new) == "J" + renaming[left_bower(old)[1]] for old, new in renaming.items())
]


@dataclass(frozen=True)
class Position:
    kind: str
    levels: list[str]
    rules: Rules
    score: tuple[int, int]
    deal: Deal
    moves: list[str]
    good: list[str]

    def match(self) -> Match:
        match = Match(self.rules, self.score).deal(self.deal)
        for move in self.moves:
            match = match.apply(move)
        return match

    def changed(self, names: dict[str, str]) -> Self:
        """With these cards and suits in place of those that are the keys."""

        def swap(text: str) -> str:
            return re.sub(r"\b[0-9A-Z]{1,2}\b", lambda word: names.get(word[0], word[0]), text)

        return replace(
            self,
            deal=Deal.parse(json.loads(swap(json.dumps(self.deal.to_json())))),
            moves=[*map(swap, self.moves)],
            good=[*map(swap, self.good)],
        )

    def rotated(self, seats: int) -> Self:
        hands = tuple(self.deal.hands[(seat - seats) % 4] for seat in range(4))
        deal = replace(self.deal, dealer=(self.deal.dealer + seats) % 4, hands=hands)
        return replace(self, deal=deal, score=self.score[::-1] if seats % 2 else self.score)


class Share(NamedTuple):
    tries: int
    misses: Counter[str]

    @property
    def good(self) -> float:
        return 1 - self.misses.total() / self.tries

    def __str__(self) -> str:
        return f"{self.good:.1%} of {self.tries}"


def load(path: Path) -> list[Position]:
    return [
        Position(
            row["kind"],
            row["levels"],
            Rules(**row["rules"]),
            tuple(row["score"]),
            Deal.parse(row["deal"]),
            row["moves"],
            row["good"],
        )
        for row in map(json.loads, path.read_text().splitlines())
    ]


def renamings(position: Position) -> Iterator[Position]:
    for suits in _RENAMINGS:
        cards = {card: card[0] + suits.get(card[1], card[1]) for card in position.rules.cards}
        yield position.changed(suits | cards)


def variations(position: Position, rng: Random, count: int = VARIATIONS) -> Iterator[Position]:
    """Small cards change places within their side suits, and the same seats win the tricks."""
    story, renamed = _story(position), list(renamings(position))
    while count:
        varied = rng.choice(renamed)
        varied = varied.changed(_shuffled_small_cards(varied, rng))
        try:
            is_alike = _story(varied) == story
        except ValueError:
            continue
        if is_alike:
            count -= 1
            yield varied.rotated(rng.randrange(4))


def _shuffled_small_cards(position: Position, rng: Random) -> dict[Card, Card]:
    calls = [Move.parse(move) for move in position.moves + position.good if "call" in move]
    trump = calls[0].suit if calls else position.deal.upcard[1]
    names: dict[Card, Card] = {}
    for suit in SUITS:
        # In the bidding, any jack may yet be a bower.
        ranks = _SMALL_RANKS if position.match().view(None).trump else _SMALL_RANKS.replace("J", "")
        small = [rank + suit for rank in ranks if suit_of(rank + suit, trump) != trump]
        names.update(zip(small, rng.sample(small, len(small)), strict=True))
    return names


def _story(position: Position) -> object:
    """Who played when, and who is winning the trick."""
    match = position.match()
    view = match.view(match.turn)
    leader = winning_play(view.trick, view.trump)[0] if view.trick else None
    return [seat for seat, _ in view.moves], view.turn, leader


def share(level: str, positions: Iterable[Position], seed: int = SEED) -> Share:
    """Of those that the level is expected to get right."""
    tries, misses = 0, Counter[str]()
    for position in positions:
        if level in position.levels:
            match, tries = position.match(), tries + 1
            move = bots.choose(level, match.view(match.turn), seed + tries)
            if str(move) not in position.good:
                misses[position.kind] += 1
    return Share(tries, misses)


def measure(level: str, path: Path, seed: int = SEED) -> tuple[Share, Share]:
    """The share of good moves under the renamings, and in the fresh variations."""
    positions, rng = load(path), Random(seed)
    renamed = (each for position in positions for each in renamings(position))
    varied = (each for position in positions for each in variations(position, rng))
    return share(level, renamed, seed), share(level, varied, seed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS, metavar="LEVEL")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    if unknown := set(options.levels) - set(LEVELS):
        parser.error(f"No positions are for {min(unknown)!r}. The levels are {', '.join(LEVELS)}.")
    if not (path := Path(os.environ.get("EUCHRE_SAMPLES_DIR", ""), "positions.jsonl")).is_file():
        parser.error("Set EUCHRE_SAMPLES_DIR to a folder that holds positions.jsonl.")
    for name in options.levels:
        renamed, varied = measure(name, path, options.seed)
        for kind, times in (renamed.misses + varied.misses).most_common():
            print(f"  {name} missed {times} times: {kind}", file=sys.stderr)
        print(f"{name.title()}: {renamed}, and {varied} fresh variations", flush=True)
