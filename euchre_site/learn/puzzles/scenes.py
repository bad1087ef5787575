"""What learn/puzzles/position.html draws: one seat's decision, and afterward its answer."""

from collections.abc import Mapping, Sequence
from typing import Any

from bots.situation import Situation
from bots.words import in_words, place, seat_name
from euchre import Move, View
from euchre.cards import JOKER, NO_TRUMP, card_name, suit_name
from euchre.seats import team_of
from euchre_site.review.links import to_analyzer
from tables.infra.refusals import Refusal

# By places to the solver's left.
_PLACES = ("you", "left", "partner", "right")
_SUBJECTS = ("You", "The player on your left", "Your partner", "The player on your right")
_TURNS = ("first", "second", "third")


def scene(view: View) -> dict[str, Any]:
    """It holds nothing that the seat could not see, and no sign of the answer."""
    assert view.seat is not None
    team, seats = team_of(view.seat), [(view.seat + step) % 4 for step in (1, 2, 3, 0)]
    by_card = {move.cards[0]: str(move) for move in view.legal if len(move.cards) == 1}
    return {
        "headline": _headline(view),
        "trump": view.trump,
        "score": (view.score[team], view.score[1 - team]),
        "tricks_won": (view.tricks_won[team], view.tricks_won[1 - team]) if view.tricks else None,
        "house_rules": view.rules.in_words(),
        "seats": [_seat(view, seat) for seat in seats],
        "upcard": view.upcard if view.trump is None else None,
        "turned_down": view.phase == "round_two",
        "question": _question(view),
        "hand": [{"card": card, "move": by_card.get(card)} for card in view.hand],
        "picks_a_card": bool(by_card),
        "bids": [
            _bid(view, move)
            for move in sorted(view.legal, key=lambda move: move.kind == "pass")
            if len(move.cards) != 1
        ],
        "story": _story(view),
        "tricks": [
            [
                {
                    "card": dict(trick.plays).get(seat),
                    "led": seat == trick.plays[0][0],
                    "won": seat == trick.winner,
                }
                for seat in seats
            ]
            for trick in view.tricks
        ],
    }


def chosen(view: View, text: str) -> str:
    """The move that the form sent, if it is one of the choices."""
    if text not in map(str, view.legal):
        choices = ", ".join(map(str, view.legal))
        raise Refusal("bad_message", f"That is not one of this puzzle’s choices: {choices}.")
    return text


def answer(
    situation: Situation,
    move: str,
    *,
    best: Sequence[str],
    reason: str,
    points: Mapping[str, float],
) -> dict[str, Any]:
    """`best` is every move that counts as right, beginning with the one that `reason` is for."""
    view = situation.view()
    return {
        "solved": move in best,
        "move": move,
        "best": best,
        "move_words": in_words(view, Move.parse(move)),
        "best_words": in_words(view, Move.parse(best[0])),
        "equals": [in_words(view, Move.parse(each)) for each in best[1:]],
        "reason": reason,
        "choices": [
            {"move": each, "words": in_words(view, Move.parse(each)), "points": points[each]}
            for each in sorted(points, key=lambda each: (each not in best, -points[each]))
        ],
        "analyzer": to_analyzer(situation.to_query()),
    }


def _seat(view: View, seat: int) -> dict[str, Any]:
    tags = ["Dealer"] if seat == view.dealer else []
    if view.trump is None:
        passes = sum(by == seat and move.kind == "pass" for by, move in view.moves)
        tags += ["Passed twice" if passes > 1 else "Passed"] if passes else []
    elif seat == view.maker:
        tags.append("Alone" if view.alone else "Maker")
    elif seat == view.lone_defender:
        tags.append("Alone")
    elif seat in view.sitting_out:
        tags.append("Sitting out")
    return {
        "place": _PLACES[place(view, seat)],
        "name": seat_name(view, seat),
        "tags": tags,
        "card": dict(view.trick).get(seat),
        "led": bool(view.trick) and view.trick[0][0] == seat,
    }


def _bid(view: View, move: Move) -> dict[str, Any]:
    """Round two has seven bids, which fit a phone only with shorter labels."""
    words = in_words(view, move)
    bid = {"move": str(move), "words": words, "label": words, "kind": move.kind}
    if move.suit and view.phase == "round_two":
        bid["label"] = "alone" if move.alone else suit_name(move.suit)
        bid["kind"] = "alone" if move.alone else "call"
        bid["suit"] = "" if move.suit == NO_TRUMP else move.suit
    return bid


def _headline(view: View) -> str:
    assert view.seat is not None and view.dealer is not None
    if view.trump:
        return "No trump" if view.trump == NO_TRUMP else f"{suit_name(view.trump)} is trump"
    turn = (view.seat - view.dealer - 1) % 4
    seat = "You dealt" if view.seat == view.dealer else f"You are in {_TURNS[turn]} seat"
    return f"{seat}, round two" if view.phase == "round_two" else seat


def _question(view: View) -> str:
    if view.phase == "play":
        return "Which card do you play?" if view.trick else "Which card do you lead?"
    if view.stuck:
        return "You are stuck. What do you call?"
    questions = {"discard": "Which card do you discard?", "defend": "Do you defend alone?"}
    return questions.get(str(view.phase), "What do you bid?")


def _story(view: View) -> list[str]:
    """The bidding in sentences, with what else the seat would remember."""
    assert view.dealer is not None and view.upcard
    upcard = card_name(view.upcard)
    story = [f"{_SUBJECTS[place(view, view.dealer)]} dealt, and turned up the {upcard}."]
    passes = 0
    for seat, move in view.moves:
        who = _SUBJECTS[place(view, seat)]
        if move.kind == "pass":
            passes += 1
            if passes == 4 and view.upcard != JOKER:
                story.append("Everyone passed, and it was turned down.")
        elif move.kind == "call":
            if passes >= 4 or view.upcard == JOKER:
                called = f"called {suit_name(str(move.suit))}"
            else:
                called = "picked it up" if seat == view.dealer else "ordered it up"
            if passes == 7 and view.rules.stick_the_dealer:
                who += ", stuck as dealer,"
            story.append(f"{who} {called}{', alone' if move.alone else ''}.")
            passes = 8  # A later pass only declines to defend alone.
        elif move.kind == "defend":
            story.append(f"{who} defended alone.")
        elif move.kind == "swap":
            story.append(f"{who} swapped three cards with the kitty.")
        elif move.kind == "discard" and move.cards:
            story.append(f"You discarded the {card_name(move.cards[0])}.")
    return story
