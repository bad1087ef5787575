"""How often does Medium play a card that costs over half a point? `python -m benchmarks.blunders`

Four of today's Mediums play some hands under the standard rules, and four of release 0.1's play the
same deals. Today's coach judges both. Tune on a `--seed` under 1000, so that the default one stays
a fair test. Running totals go to standard error.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import bots
from benchmarks import release
from bots import coach, hard
from bots.hard import search
from bots.medium.knowledge import SeatKnowledge
from euchre import Deal, Match, Move, Rules, View

SEED = 20270117
HANDS = 2500
COSTLY = 0.5
# A short search comes first. Only a card that trails in it by this much goes to the coach.
_GLANCE, _SUSPECT = 48, 0.15
_TOTALS_EVERY = 250

_OLD_MEDIUMS = """
import json, sys
import bots
from euchre import Deal, Match

for line in sys.stdin:
    match, moves = Match().deal(Deal.parse(json.loads(line))), []
    while match.turn is not None:
        moves.append(str(bots.choose("medium", match.view(match.turn))))
        match = match.apply(moves[-1])
    print(json.dumps(moves))
"""


@dataclass
class Tally:
    plays: int = 0
    """Those with more than one legal card."""
    costly: int = 0

    @property
    def rate(self) -> float:
        return self.costly / max(self.plays, 1)

    def __str__(self) -> str:
        return f"{self.costly} in {self.plays:,}"


def deals(count: int, seed: int) -> list[Deal]:
    rng, cards = Random(seed), Rules().cards
    return [Deal.from_pack(rng.sample(cards, len(cards)), number % 4) for number in range(count)]


def todays_moves(deal: Deal) -> list[str]:
    match, moves = Match().deal(deal), []
    while match.turn is not None:
        moves.append(str(bots.choose("medium", match.view(match.turn))))
        match = match.apply(moves[-1])
    return moves


def old_moves(dealt: list[Deal]) -> list[list[str]]:
    release.install()
    lines = "".join(json.dumps(deal.to_json()) + "\n" for deal in dealt)
    command = [release.PYTHON, "-E", "-c", _OLD_MEDIUMS]
    output = subprocess.check_output(command, cwd=release.FOLDER, input=lines, text=True)
    return [json.loads(line) for line in output.splitlines()]


def card_plays(deal: Deal, moves: list[str]) -> Iterator[tuple[View, Move]]:
    """Those that were a choice."""
    match = Match().deal(deal)
    for move in map(Move.parse, moves):
        if move.kind == "play" and len(match.legal_moves()) > 1:
            yield match.view(match.turn), move
        match = match.apply(move)


@lru_cache(maxsize=64)
def is_costly(view: View, move: Move) -> bool:
    knowledge = SeatKnowledge(view)
    if search.is_settled(knowledge):
        return False
    glance = hard.evaluate(knowledge, Random(0), _GLANCE)
    if max(map(glance.points, glance.moves)) - glance.points(move) < _SUSPECT:
        return False
    return coach.judge(view, move, seed=1).cost > COSTLY


def summary(new: Tally, old: Tally) -> str:
    ratio = f"{new.rate / old.rate:.2f} times as many: " if old.costly else ""
    return f"{ratio}{new}, against 0.1's {old}"


def measure(hands: int = HANDS, seed: int = SEED, *, show: bool = False) -> tuple[Tally, Tally]:
    """Today's Medium, and the release's."""
    bots.warm_up()
    dealt, new, old = deals(hands, seed), Tally(), Tally()
    for number, (deal, was) in enumerate(zip(dealt, old_moves(dealt), strict=True), 1):
        for tally, moves in (new, todays_moves(deal)), (old, was):
            for view, move in card_plays(deal, moves):
                costly = is_costly(view, move)
                tally.plays += 1
                tally.costly += costly
                if costly and show and tally is new:
                    story = ", ".join(f"{seat} {made}" for seat, made in view.moves)
                    print(f"  {story}; {view.seat} {move} from {' '.join(view.hand)}")
        if not number % _TOTALS_EVERY:
            print(f"  {number} hands, {summary(new, old)}", file=sys.stderr, flush=True)
    return new, old


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=HANDS)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--show", action="store_true", help="print each of today's costly plays")
    options = parser.parse_args()
    print(summary(*measure(options.hands, options.seed, show=options.show)))
