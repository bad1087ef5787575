"""The parts that a lesson is written in. The learner is always seat 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from euchre import Deal, Hand, Rules
from euchre.cards import deck, is_card

LEARNER = 0
NAMES = ("You", "Otis", "Mabel", "Walt")
"""The bots have these seats at a real table too."""


def moves(text: str) -> list[str]:
    """Reads "pass, call H, AS KS", in which a bare card is a play."""
    found: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        found += [f"play {card}" for card in part.split()] if is_card(part[:2]) else [part]
    return found


@dataclass(frozen=True)
class Say:
    """Words to read, and a Next button."""

    text: str


@dataclass(frozen=True)
class Watch:
    """Moves that are made while the learner looks on."""

    moves: str


@dataclass(frozen=True)
class Ask:
    """The learner's turn. The engine explains a move that is illegal, or a card that would lose."""

    text: str
    task: str
    right: str
    wrong: Mapping[str, str] = field(default_factory=dict)
    """Replies to other legal moves."""
    otherwise: str = ""
    """The reply to the rest of them, in place of the engine's. It may name the `{card}`."""
    dims: bool = True
    """Whether the cards that can't be played are dimmed, which would give some answers away."""


@dataclass(frozen=True)
class Quiz:
    """A question that the rules of play don't settle."""

    text: str
    task: str
    answers: Mapping[str, str | None]
    """Each wrong answer has its reply, and the right one None."""


@dataclass(frozen=True)
class WhoTakes:
    """Asks who takes the trick that was just completed."""

    text: str


@dataclass(frozen=True)
class WhoScores:
    """Asks what the hand that was just completed is worth."""

    text: str


Beat = Say | Watch | Ask | Quiz | WhoTakes | WhoScores


@dataclass(frozen=True, kw_only=True)
class Scene:
    """One deal, and what happens in it."""

    hands: tuple[str, str, str, str]
    upcard: str
    dealer: int
    before: str = ""
    """The moves that are already made when the scene opens."""
    beats: tuple[Beat, ...]

    def opening(self) -> Hand:
        hands = tuple(tuple(hand.split()) for hand in self.hands)
        dealt = {self.upcard, *(card for hand in hands for card in hand)}
        kitty = tuple(card for card in deck() if card not in dealt)
        made = moves(self.before)
        # The lessons that come before trump are played without one.
        rules = Rules(no_trump="call N" in made)
        hand = Hand.begin(rules, Deal(self.dealer, hands, self.upcard, kitty))
        for move in made:
            hand = hand.apply(move)
        return hand


@dataclass(frozen=True, kw_only=True)
class Lesson:
    slug: str
    """Progress is stored under it, so it never changes."""
    title: str
    summary: str
    """The one thing to remember, said at the end."""
    scenes: tuple[Scene, ...]
