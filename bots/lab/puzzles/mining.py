"""Finds puzzles in hands that Medium plays, at 0–0 under the standard rules."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from bots import coach, medium
from bots.hard.search import is_settled
from bots.lab.puzzles import checks
from bots.lab.puzzles.quotas import Quotas, kind_of
from bots.medium.knowledge import SeatKnowledge
from bots.puzzles import Puzzle, id_of
from bots.situation import Situation
from bots.themes import Theme, theme_of
from euchre import Deal, Match, Move, View

DEALS = 6000
# For this share of the deals, places are kept for traps.
_SHARE_FOR_TRAPS = 0.75
# A position is too plain if Medium solves it, and Easy does more often than this.
_TOO_PLAIN = 0.85
# Below this, the whole panel solves it nearly every time.
_LEAST_RATING = 1150
_ANALYZERS_SEED = 0


class Mined(NamedTuple):
    puzzles: list[Puzzle]
    report: str


def mine(seed: int, deals: int = DEALS) -> Mined:
    quotas, checked = Quotas(), 0
    found: dict[str, Puzzle] = {}
    for number in tqdm(range(deals), "Mining", unit="deal", disable=None):
        quotas.keeps_places_for_traps = number < _SHARE_FOR_TRAPS * deals
        rng = Random(f"first {seed} {number}")
        for match, usual in _decisions(rng):
            view = match.view(match.turn)
            if not (answers := _wanted_answers(view, usual, quotas, rng)):
                continue
            checked += 1
            puzzle = _confirmed(match, answers, Random(f"second {seed} {number}"))
            if puzzle and puzzle.id not in found:
                found[puzzle.id] = puzzle
                kind = kind_of(view, puzzle.theme, answers)
                quotas.take(puzzle.theme, kind, is_trap=usual not in answers)
                break  # A second puzzle from this deal could give the first away.
    kept = [*filter(_analyzer_agrees, found.values())]
    summary = f"Of {checked} proposed, {len(found)} were confirmed, and {len(kept)} kept."
    return Mined(kept, f"{quotas.report()}\n{summary}")


def explain_again(before: list[Puzzle]) -> Mined:
    kept = [each for each in map(_explained, before) if each and _analyzer_agrees(each)]
    dropped = len(before) - len(kept)
    return Mined(kept, f"{len(kept)} puzzles were explained, and {dropped} dropped as unclear.")


def _decisions(rng: Random) -> Iterator[tuple[Match, Move]]:
    """Each choice in one hand while its points are open, with the move that Medium makes."""
    match = Match().deal(Deal.random(dealer=0, rng=rng))
    while match.hand:
        view = match.view(match.turn)
        if view.phase == "play" and is_settled(SeatKnowledge(view)):
            return
        move = view.legal[0]
        if len(view.legal) > 1:
            move = medium.choose(view)
            yield match, move
        match = match.apply(move)


def _wanted_answers(view: View, usual: Move, quotas: Quotas, rng: Random) -> list[Move]:
    """The answers by the first search, if they make a puzzle of a sort that is still wanted."""
    # A card's theme does not depend on its answer, which saves most of the searches.
    if not checks.is_bid(view) and not quotas.wants_any(theme_of(view, usual)):
        return []
    if not (answers := checks.first_search(view, rng)):
        return []
    theme, is_trap = theme_of(view, answers[0]), usual not in answers
    if not quotas.wants(theme, kind_of(view, theme, answers), is_trap=is_trap):
        return []
    # Easy hardly ever goes alone, but a hand of this theme would tempt a person to.
    tempts = is_trap or theme is Theme.LONERS
    return answers if tempts or checks.easy_finds(view, answers) <= _TOO_PLAIN else []


def _confirmed(match: Match, answers: list[Move], rng: Random) -> Puzzle | None:
    # The table is turned so that the solver sits in seat 0.
    situation = Situation.of(match)
    dealer = (situation.dealer - situation.seat) % 4
    position = situation.to_query() | {"seat": "0", "dealer": str(dealer)}
    view = Situation.parse(position).view()
    if not checks.is_confirmed(view, answers, rng):
        return None
    theme, rating = theme_of(view, answers[0]), checks.starting_rating(view, answers, rng)
    if rating < _LEAST_RATING:
        return None
    moves = [*map(str, answers)]
    return _explained(Puzzle(id_of(position), theme, rating, position, moves, "", {}))


def _explained(puzzle: Puzzle) -> Puzzle | None:
    """With the coach's reason and points, or None if the coach does not clearly agree."""
    assessment = coach.assess(puzzle.situation.view(), int(puzzle.id, 16), checks.SECOND_SAMPLES)
    best = str(assessment.best)
    points = {str(choice.move): round(choice.points, 2) + 0.0 for choice in assessment.choices}
    runner_up = max(value for move, value in points.items() if move not in puzzle.answers)
    if best not in puzzle.answers or round(points[best] - runner_up, 2) < checks.LEAST_LEAD:
        return None
    answers = sorted(puzzle.answers, key=lambda move: (move != best, move))
    return replace(puzzle, answers=answers, reason=assessment.reason, points=points)


def _analyzer_agrees(puzzle: Puzzle) -> bool:
    """An answer links to the analyzer, whose shorter search must not contradict it."""
    return str(coach.assess(puzzle.situation.view(), _ANALYZERS_SEED).best) in puzzle.answers
