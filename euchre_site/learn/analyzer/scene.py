"""What the page shows of a position as it is entered: the table, the story, and what comes next.

The page holds no rules, so it asks for this after each edit. js/learn/analyzer/screen.d.ts has
its shape.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from bots.situation import Impossible, so_far
from bots.situation.entry import read
from bots.words import place
from euchre import Move, View
from euchre.cards import left_bower, right_bower
from euchre.moves import CALLS, DEFEND, PASS
from euchre.seats import SEATS, team_of
from euchre_site.learn.analyzer import words

Query = Mapping[str, str]

# More than any hand has. The rest of a longer link is not drawn.
_MOST_STEPS = 40
_ANY_BID = (
    PASS,
    *(Move("call", suit, alone) for suit in CALLS for alone in (False, True)),
    Move("swap"),
    DEFEND,
)


def describe(query: Query, at: int | None = None) -> dict[str, Any]:
    """`at` asks for the table before that move. It never goes past a move that is at fault."""
    moves = [text.strip() for text in query.get("moves", "").split(",") if text.strip()]
    fault, sound = None, len(moves)
    try:
        so_far(query)
    except Impossible as impossible:
        fault = _placed(impossible, query)
        if fault["field"] == "moves" and moves:
            # The API also splits moves at semicolons, so it may count more than the page shows.
            sound = fault["index"] = min(fault["index"], len(moves) - 1)
            fault["message"] = words.move_fault(moves[sound], fault["message"])
    at = sound if at is None else min(at, sound)
    latest = _view_after(query, moves[:sound])
    view = latest if at == sound else _view_after(query, moves[:at])
    return {
        "title": words.title(latest) if latest and not fault else None,
        "fault": fault,
        "steps": list(_steps(latest, moves[:_MOST_STEPS])),
        "moment": view and _moment(view, query, moves[:at]),
    }


def respelled(query: Query) -> dict[str, str]:
    """A link that was typed loosely, as the page spells it. The cards keep their order."""
    try:
        entry = read(query)
    except Impossible:
        return {}
    return {
        "hand": ",".join(entry.hand),
        "upcard": entry.upcard,
        "seat": str(entry.seat),
        "dealer": str(entry.dealer),
        "moves": ",".join(map(str, entry.moves)),
        "score": "{}-{}".format(*entry.score) if any(entry.score) else "",
        "received": ",".join(entry.received),
    }


def _placed(fault: Impossible, query: Query) -> dict[str, Any]:
    """Every fault is put at a control on the page, even one that is of a whole list."""
    field, index = "seat" if fault.field == "dealer" else fault.field, fault.index
    if index is None and field in ("hand", "received"):
        index = query.get(field, "").count(",")
    elif index is None and field == "moves":
        index = 0
    message = words.rules_fault(query["rules"]) if field == "rules" else None
    return {"field": field, "index": index, "message": message or fault.message}


def _view_after(query: Query, moves: list[str]) -> View | None:
    swapped = any(move.lower().startswith("swap ") for move in moves)
    received = query.get("received", "") if swapped else ""
    try:
        return so_far({**query, "moves": ",".join(moves), "received": received})
    except Impossible:
        return None


def _steps(view: View | None, texts: list[str]) -> Iterator[dict[str, Any]]:
    """One for each move that was entered. Another seat's discard may or may not be among them."""
    told = iter(_story(view) if view else ())
    for text in texts:
        step = next(told, None)
        if step and step["part"] is None and text.lower() != "discard":
            step = next(told, None)
        yield step or {"part": "Still to check", "who": "", **words.unplaced(text)}


def _story(view: View) -> Iterator[dict[str, Any]]:
    plays, to_a_trick = 0, len(SEATS) - len(view.sitting_out)
    for index, (seat, move) in enumerate(view.moves):
        part: str | None = "Bidding"
        if move.kind == "play":
            part, plays = f"Trick {plays // to_a_trick + 1}", plays + 1
        elif move.kind == "discard":
            part = "Discard" if move.cards else None
        yield {
            "part": part,
            "who": words.PLACES[place(view, seat)],
            "words": words.said(view, index),
            "card": move.cards[0] if len(move.cards) == 1 else None,
        }


def _moment(view: View, query: Query, moves: list[str]) -> dict[str, Any]:
    assert view.seat is not None
    turn = None if view.seat in view.sitting_out else view.turn
    gone = [card for _, move in view.moves for card in move.cards]
    unseen_card_next = view.phase == "play" and turn not in (None, view.seat)
    upcard_in_sight = view.phase in ("round_one", "blind") or view.upcard in view.hand
    bowers = {right_bower(view.trump): "right", left_bower(view.trump): "left"}
    return {
        "at": len(moves),
        "turn": None if turn is None else place(view, turn),
        "question": words.question(view),
        "options": [] if turn is None else list(_options(view, query, moves)),
        "seen": [*gone, *view.hand, *_out_of_reach(view)] if unseen_card_next else None,
        "words": {str(move): words.choice(view, move) for move in view.legal},
        "makers": _makers(view),
        "trump": view.trump,
        "bowers": {card: name for card, name in bowers.items() if card},
        "gone": gone if upcard_in_sight else [*gone, str(view.upcard)],
        "turned": words.turned(view),
        "caption": words.caption(view),
        "places": [_in_front_of(view, (view.seat + step) % 4) for step in SEATS],
    }


def _makers(view: View) -> str:
    if view.maker is None or view.seat is None:
        return "open"
    return "us" if team_of(view.maker) == team_of(view.seat) else "them"


def _out_of_reach(view: View) -> list[str | None]:
    dealer_has_it = view.turn == view.dealer and words.turned(view) == words.PICKED_UP
    return [] if dealer_has_it else [view.upcard]


def _options(view: View, query: Query, moves: list[str]) -> Iterator[dict[str, Any]]:
    """The buttons for the next move. Another seat's card is picked from the deck instead."""
    if view.turn == view.seat:
        possible = list(view.legal)
    elif view.phase == "play":
        possible = []
    else:
        possible = [bid for bid in _ANY_BID if _view_after(query, [*moves, str(bid)])]
    passes = _passes_until_own_turn(view, query, moves)
    for move in possible:
        suit = move.suit if view.phase != "round_one" else None
        yield {"moves": [str(move)], "words": words.choice(view, move), "suit": suit}
        if move == PASS and passes > 1:
            yield {"moves": ["pass"] * passes, "words": "All pass to me", "suit": None}


def _passes_until_own_turn(view: View, query: Query, moves: list[str]) -> int:
    """It is 0 if passing would not bring the bidding back to the player."""
    if view.phase not in ("round_one", "round_two") or view.seat is None or view.turn is None:
        return 0
    passes = (view.seat - view.turn) % 4 or 4
    then = _view_after(query, moves + ["pass"] * passes)
    return passes if then and then.turn == view.seat else 0


def _in_front_of(view: View, seat: int) -> dict[str, Any]:
    """What lies before a seat: its card in this trick, or its bid in this round."""
    if seat in view.sitting_out:
        return {"said": "Sitting out", "card": None}
    if view.tricks or view.trick:
        return {"said": "", "card": dict(view.trick).get(seat)}
    bids = [
        index
        for index, (by, move) in enumerate(view.moves)
        if by == seat and move.kind != "discard"
    ]
    return {"said": words.said(view, bids[-1]) if bids else "", "card": None}
