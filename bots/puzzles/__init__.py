"""The puzzles that ship in the package, and their file. It needs no numba."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Self

from bots.situation import Situation
from bots.themes import Theme

SHIPPED = Path(__file__).with_name("puzzles.jsonl")


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    theme: Theme
    rating: int
    """Where its rating starts."""
    position: dict[str, str]
    """As `Situation.parse` reads it."""
    answers: list[str]
    """The best move, and then any card that is exactly as good."""
    reason: str
    points: dict[str, float]
    """Every legal move's expected points."""

    @property
    def situation(self) -> Situation:
        return Situation.parse(self.position)

    @classmethod
    def from_line(cls, line: str) -> Self:
        fields = json.loads(line)
        return cls(**fields | {"theme": Theme(fields["theme"])})

    def to_line(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":"))


def id_of(position: Mapping[str, str]) -> str:
    """It depends on the position alone, so a puzzle that is mined again keeps its rating."""
    hand = ",".join(sorted(position["hand"].split(",")))
    rest = (position.get(name, "") for name in ("upcard", "seat", "dealer", "moves"))
    return sha256("|".join((hand, *rest, position.get("score", "0-0"))).encode()).hexdigest()[:12]


@cache
def shipped() -> Mapping[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read(SHIPPED)}


def read(file: Path) -> list[Puzzle]:
    return [Puzzle.from_line(line) for line in file.read_text(encoding="utf-8").splitlines()]


def write(puzzles: Iterable[Puzzle], file: Path) -> None:
    """One to a line, in a fixed order, so that a diff shows what changed."""
    ordered = sorted(puzzles, key=lambda puzzle: (puzzle.theme, puzzle.id))
    file.write_text("".join(f"{puzzle.to_line()}\n" for puzzle in ordered), encoding="utf-8")
