"""Plays a lesson through the rules engine, and writes down all that its page needs.

The page gets a hand's events, as a table's does, and the places in them at which to stop. With the
reply to every possible tap in hand, a lesson plays to its end on a poor signal.
"""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from euchre import Hand
from euchre.cards import card_name
from euchre.events import Event, events
from euchre.seats import SEATS
from euchre_site.learn.lessons import replies
from euchre_site.learn.lessons.script import (
    LEARNER,
    NAMES,
    Ask,
    Beat,
    Quiz,
    Say,
    Scene,
    Watch,
    WhoScores,
    WhoTakes,
    moves,
)

_SCORES_OFFERED = ((1, 0), (2, 0), (0, 2))
_NOT_ALONE = "Keep your partner for this hand. Turn off Go alone, and try again."


class Stop(TypedDict):
    """A place where the lesson waits for the learner. frontend/static/js/learn/lessons reads it."""

    # How many events have been shown.
    after: int
    text: str
    task: NotRequired[str]
    # A turn has legal moves, and a question has answers.
    legal: NotRequired[list[str]]
    answers: NotRequired[list[str]]
    dims: NotRequired[bool]
    right: NotRequired[str]
    # The reply to each other move or answer, and to each card that is no move at all.
    replies: NotRequired[dict[str, str]]


class Staged(TypedDict):
    events: list[Event]
    # How many of the events come before the scene opens.
    start: int
    stops: list[Stop]


def walk(scene: Scene) -> Iterator[tuple[Beat, Hand]]:
    """Each beat, with the hand as it stands when that beat begins."""
    hand = scene.opening()
    for beat in scene.beats:
        yield beat, hand
        made = beat.moves if isinstance(beat, Watch) else getattr(beat, "right", "")
        for move in moves(made):
            hand = hand.apply(move)


def stage(scene: Scene) -> Staged:
    """A scene ends with words, so its last beat has seen every move."""
    beats = list(walk(scene))
    return {
        "events": events(beats[-1][1], LEARNER),
        "start": len(events(scene.opening(), LEARNER)),
        "stops": [_stop(beat, hand) for beat, hand in beats if not isinstance(beat, Watch)],
    }


def _stop(beat: Say | Ask | Quiz | WhoTakes | WhoScores, hand: Hand) -> Stop:
    stop: Stop = {"after": len(events(hand, LEARNER)), "text": beat.text}
    match beat:
        case Ask():
            stop["task"], stop["right"] = beat.task, moves(beat.right)[0]
            stop["legal"] = [str(move) for move in hand.legal_moves()]
            stop["replies"], stop["dims"] = _replies(beat, hand), beat.dims
        case Quiz():
            _pose(stop, beat.task, dict(beat.answers))
        case WhoTakes():
            trick = hand.tricks[-1]
            played = dict(trick.plays)
            why = {
                NAMES[seat]: None
                if seat == trick.winner
                else replies.loses(played[seat], trick.plays, hand.trump)
                for seat in SEATS
            }
            _pose(stop, "Who takes this trick?", why)
        case WhoScores():
            why = {
                replies.points_label(points): None
                if points == hand.points
                else replies.scored(hand)
                for points in _SCORES_OFFERED
            }
            _pose(stop, "How many points?", why)
    if isinstance(beat, WhoTakes | WhoScores):
        # The last event would give the answer away.
        stop["after"] -= 1
    return stop


def _pose(stop: Stop, task: str, answers: dict[str, str | None]) -> None:
    stop["task"], stop["answers"] = task, list(answers)
    (stop["right"],) = (answer for answer, reply in answers.items() if reply is None)
    stop["replies"] = {answer: reply for answer, reply in answers.items() if reply}


def _replies(ask: Ask, hand: Hand) -> dict[str, str]:
    written = {moves(move)[0]: reply for move, reply in ask.wrong.items()}
    legal, found = hand.legal_moves(), {}
    for move in legal:
        text = str(move)
        if text == moves(ask.right)[0]:
            continue
        if text in written:
            found[text] = written[text]
        elif move.alone:
            # If the suit is wrong as well, that matters more.
            found[text] = written.get(f"call {move.suit}", _NOT_ALONE)
        elif ask.otherwise:
            found[text] = ask.otherwise.format(card=card_name(move.cards[0]))
        else:
            (card,) = move.cards
            found[text] = replies.loses(card, (*hand.trick, (LEARNER, card)), hand.trump)
    usable = {card for move in legal for card in move.cards}
    held = hand.held[LEARNER]
    return found | {card: replies.not_allowed(hand, card) for card in held if card not in usable}
