"""How often does a hint teach something? `python -m benchmarks.reasons`

It asks for a hint at every unforced decision of matches between Mediums. `--show` prints each
beside its position, to be read.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

import bots
from bots import coach
from bots.coach.claims import GENERAL, Reason
from bots.coach.wording import worded
from bots.lab import referee
from euchre import Match, Rules, View
from euchre.rules import PRESETS

WORDS = ("bower", "next", "void", "guarded")


def decisions(rules: Rules, seed: int) -> Iterator[View]:
    for pair in count():
        match = Match(rules)
        for hand in referee.game(rules, ["medium"] * 4, seed, pair).scored:
            match = match.deal(hand.deal)
            for seat, move in hand.moves:
                view = match.view(seat)
                if len(view.legal) > 1 and view.phase != "blind":
                    yield view
                match = match.apply(move)


def position(view: View) -> str:
    """Seats count from the dealer's left, so that the dealer is 4."""
    assert view.seat is not None and view.dealer is not None
    place = [(seat - view.dealer - 1) % 4 + 1 for seat in range(4)]
    score = f"{view.score[view.seat % 2]}-{view.score[1 - view.seat % 2]}"
    line = f"Seat {place[view.seat]} at {score} holds {' '.join(view.hand)}; {view.upcard} turned"
    if view.maker is None:
        return f"{line}; {view.phase}"
    tricks = [*(trick.plays for trick in view.tricks), view.trick]
    played = " / ".join(" ".join(f"{place[by]}:{card}" for by, card in each) for each in tricks)
    return f"{line}; {place[view.maker]} called {view.trump}{' alone' * view.alone}; {played}"


def sort_of(reason: Reason) -> str:
    if reason.point is None:
        return "say only that the choices are equal, or close"
    return "fall back on a general sentence" if reason.point.kind in GENERAL else "give an idea"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--rules", choices=PRESETS, default="Standard")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    bots.warm_up()
    tally: Counter[str] = Counter()
    for seed, view in enumerate(
        islice(decisions(PRESETS[options.rules], options.seed), options.hints)
    ):
        reason, _ = coach.think(view, Random(seed))
        text = worded(view, reason)
        tally[sort_of(reason)] += 1
        tally.update(f'say "{word}"' for word in WORDS if re.search(rf"\b{word}", text))
        if options.show:
            print(f"{position(view)}\n    {reason.best}, not {reason.other}: {text}")
    for name, times in sorted(tally.items()):
        print(f"{times} of {options.hints} hints ({times / options.hints:.1%}) {name}")


if __name__ == "__main__":
    main()
