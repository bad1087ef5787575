"""How many puzzles of each sort are wanted, so that no one habit solves a theme."""

from collections import Counter
from math import ceil

from bots.medium.knowledge import SeatKnowledge
from bots.themes import Theme
from euchre import Move, View

# For each theme, how many puzzles have each kind of answer.
WANTED = {
    Theme.ORDERING_UP: {"pass": 48, "call": 48},
    Theme.NEXT: {"pass": 26, "next": 34, "cross": 24},
    Theme.NAMING_TRUMP: {"pass": 16, "next": 12, "cross": 16},
    Theme.LONERS: {"alone": 44, "together": 44},
    Theme.DISCARDS: {"lowest": 12, "higher": 20},
    Theme.OPENING_LEADS: {"trump": 32, "ace": 26, "low": 26},
    Theme.SECOND_LEADS: {"trump": 16, "ace": 12, "low": 12},
    Theme.FOLLOWING: {"lowest": 20, "highest": 12, "between": 16},
    Theme.LONER_DEFENSE: {"lowest": 30, "higher": 46},
    Theme.ENDINGS: {"lowest": 34, "highest": 34, "between": 28},
}


def kind_of(view: View, theme: Theme, answers: list[Move]) -> str:
    knowledge, best, kinds = SeatKnowledge(view), answers[0], WANTED[theme]
    if theme is Theme.LONERS:
        return "alone" if best.alone else "together"
    if not best.cards:
        if best.suit and "next" in kinds:
            return "next" if best.suit == knowledge.next_suit else "cross"
        return best.kind
    cards = [move.cards[0] for move in answers]
    if "trump" in kinds:
        if knowledge.is_trump(cards[0]):
            return "trump"
        return "ace" if any(card[0] == "A" for card in cards) else "low"
    powers = [knowledge.power(move.cards[0]) for move in view.legal]
    if min(powers) in map(knowledge.power, cards):
        return "lowest"
    if "higher" in kinds:
        return "higher"
    return "highest" if max(powers) in map(knowledge.power, cards) else "between"


class Quotas:
    """Half the places of each kind are kept for traps: puzzles that Medium gets wrong.

    Some kinds have few traps, so their places are opened to plain puzzles in the end.
    """

    def __init__(self) -> None:
        self.keeps_places_for_traps = True
        self._taken: Counter[tuple[Theme, str, bool]] = Counter()

    def wants(self, theme: Theme, kind: str, *, is_trap: bool) -> bool:
        places = WANTED[theme][kind]
        if self._taken[theme, kind, True] + self._taken[theme, kind, False] >= places:
            return False
        is_held_to_half = is_trap or self.keeps_places_for_traps
        return not is_held_to_half or self._taken[theme, kind, is_trap] < ceil(places / 2)

    def wants_any(self, theme: Theme) -> bool:
        return any(
            self.wants(theme, kind, is_trap=is_trap)
            for kind in WANTED[theme]
            for is_trap in (False, True)
        )

    def take(self, theme: Theme, kind: str, *, is_trap: bool) -> None:
        self._taken[theme, kind, is_trap] += 1

    def report(self) -> str:
        """A line for each theme, such as "next: pass 26 (13 traps), …"."""
        return "\n".join(
            f"{theme}: " + ", ".join(self._tally(theme, kind) for kind in kinds)
            for theme, kinds in WANTED.items()
        )

    def _tally(self, theme: Theme, kind: str) -> str:
        traps = self._taken[theme, kind, True]
        return f"{kind} {traps + self._taken[theme, kind, False]} ({traps} traps)"
