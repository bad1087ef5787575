"""What happened in a hand, for a client that knows no rules. This module is private.

Every event has a `kind`, the `seat` that it is about, and whose `turn` it is afterwards. The
turn is None when another event follows at once, and when the hand is over. Any other field
gives a new value, and a field that is left out has not changed.

    kind       seat    other fields
    deal       dealer  phase, upcard, kitty, hands, score
    bid        bidder  move, and
                         a call: trump, maker, loners, sitting_out, hands
                         a defense alone: loners, sitting_out
                         a farmer's swap: hands
                         the last bid before a new phase: phase, and kitty after a call
    turn-down  dealer  phase, kitty
    pick-up    dealer  phase, kitty, hands
    discard    dealer  move, phase, hands
    play       player  move. The card leaves that seat's hand, whose order stays as it was.
    take       winner  why. The trick is whole, and is this seat's.
    result     dealer  phase, kitty, score, points, result, played, buried, left_over

Once trump is named, an event that shows a bower also has `bowers`, which adds to the earlier ones.

An event has a `move` exactly when a seat made one. More moves only ever add events, and every
seat is told the same number of them, so a count of events marks a place in the hand.
"""

from typing import Literal, NotRequired, TypedDict

from euchre.cards import Card, left_bower, right_bower, sort_hand, suit_of
from euchre.hand import Hand, Phase, Result, Trick
from euchre.seats import SEATS

Kind = Literal["deal", "bid", "turn-down", "pick-up", "discard", "play", "take", "result"]
Why = Literal["trump", "only_trump", "led", "only_led"]


class Event(TypedDict):
    """One thing that happened in a hand. A field that is left out has not changed."""

    kind: Kind
    seat: int
    turn: int | None
    # "call H alone". Another seat's "discard" or "swap" has no cards until the hand is scored.
    move: NotRequired[str]
    phase: NotRequired[Phase | None]
    upcard: NotRequired[Card]
    # How the turned card lies.
    kitty: NotRequired[Literal["up", "down", "gone"]]
    # Each seat's cards, in the order to hold them. None is a card face down.
    hands: NotRequired[list[list[Card | None]]]
    trump: NotRequired[str | None]
    # {"JD": "left"}. No bower is named before it is seen, so that no frame names a hidden card.
    bowers: NotRequired[dict[Card, Literal["right", "left"]]]
    maker: NotRequired[int | None]
    # The maker who goes alone, and then a defender who does.
    loners: NotRequired[list[int]]
    sitting_out: NotRequired[list[int]]
    # The card that took the trick was the highest, or the only, trump or card of the suit led.
    why: NotRequired[Why]
    score: NotRequired[tuple[int, ...]]
    points: NotRequired[tuple[int, ...]]
    result: NotRequired[Result | None]
    # Each seat's five cards after any swap and discard, in the order to hold them.
    played: NotRequired[list[list[Card]]]
    # The dealer's discard.
    buried: NotRequired[Card | None]
    # The cards under the turned card, after any swap.
    left_over: NotRequired[list[Card]]


def events(
    hand: Hand, seat: int | None, score: tuple[int, int] = (0, 0), since: Hand | None = None
) -> list[Event]:
    """What `seat` saw happen, or a spectator for None. A scored hand hides nothing from anyone.

    `score` is the match's before this hand. With `since`, which is this hand at an earlier
    move, only the later events are given. For one move, that applies no rule again.
    """
    face_up = SEATS if hand.over else () if seat is None else (seat,)
    before = since or Hand.begin(hand.rules, hand.deal)
    told = [] if since else [_deal(before, face_up, score)]
    for count in range(len(before.moves) + 1, len(hand.moves) + 1):
        after = hand if count == len(hand.moves) else before.apply(hand.moves[count - 1][1])
        added = _move(before, after, face_up)
        if after.over:
            added.append(_result(after, score))
        told += [_with_bowers(event, after) for event in added]
        before = after
    return told


def _deal(hand: Hand, face_up: tuple[int, ...], score: tuple[int, int]) -> Event:
    return {
        "kind": "deal",
        "seat": hand.deal.dealer,
        "turn": hand.turn,
        "phase": hand.phase,
        "upcard": hand.deal.upcard,
        "kitty": "up",
        "hands": _hands(hand, hand.trump, face_up),
        "score": score,
    }


def _move(before: Hand, after: Hand, face_up: tuple[int, ...]) -> list[Event]:
    """The last move of `after`, and what followed from it."""
    seat, move = after.moves[-1]
    text = str(move if seat in face_up else move.concealed())
    event: Event = {"kind": "bid", "seat": seat, "turn": after.turn, "move": text}
    if move.kind == "play":
        event["kind"] = "play"
        if after.trick:
            return [event]
        trick = after.tricks[-1]
        why = _why_taken(trick, after.trump)
        return _both(event, {"kind": "take", "seat": trick.winner, "turn": after.turn, "why": why})

    if move.kind == "discard":
        event["kind"] = "discard"
    if move.kind in ("discard", "swap"):
        event["hands"] = _hands(after, after.trump, face_up)
    if move.kind in ("call", "defend"):
        loners = (after.maker if after.alone else None, after.lone_defender)
        event["loners"] = [loner for loner in loners if loner is not None]
        event["sitting_out"] = sorted(after.sitting_out)
    if move.kind == "call":
        event["trump"], event["maker"] = after.trump, after.maker
        # The cards are those from before any pick-up, sorted again for the new trumps.
        event["hands"] = _hands(before, after.trump, face_up)

    if after.over or after.phase == before.phase:
        return [event]
    if after.phase in ("round_two", "discard"):
        return _both(event, _turned_card(after, face_up))
    event["phase"] = after.phase
    if move.kind == "call":
        event["kitty"] = "gone"
    return [event]


def _why_taken(trick: Trick, trump: str | None) -> Why:
    suits = {seat: suit_of(card, trump) for seat, card in trick.plays}
    suit = suits.pop(trick.winner)
    if suit in suits.values():
        return "trump" if suit == trump else "led"
    return "only_trump" if suit == trump else "only_led"


def _both(first: Event, second: Event) -> list[Event]:
    """Two events of one move. Nobody is on turn between them."""
    first["turn"] = None
    return [first, second]


def _turned_card(hand: Hand, face_up: tuple[int, ...]) -> Event:
    """The dealer turns the card down for the second round, or picks it up to discard."""
    event: Event = {
        "kind": "turn-down",
        "seat": hand.deal.dealer,
        "turn": hand.turn,
        "phase": hand.phase,
        "kitty": "down",
    }
    if hand.phase == "discard":
        event["kind"], event["kitty"] = "pick-up", "gone"
        event["hands"] = _hands(hand, hand.trump, face_up)
    return event


def _result(hand: Hand, score: tuple[int, int]) -> Event:
    def cards(kind: str, by: int | None = None) -> list[Card]:
        moves = [move for seat, move in hand.moves if by in (None, seat)]
        return [card for move in moves if move.kind == kind for card in move.cards]

    points, swapped = hand.points, cards("swap")
    return {
        "kind": "result",
        "seat": hand.deal.dealer,
        "turn": None,
        "phase": None,
        "kitty": "gone",
        "score": (score[0] + points[0], score[1] + points[1]),
        "points": points,
        "result": hand.result,
        "played": [
            sort_hand([*hand.held[seat], *cards("play", seat)], hand.trump) for seat in SEATS
        ],
        "buried": next(iter(cards("discard")), None),
        "left_over": [*swapped, *hand.deal.kitty[len(swapped) :]],
    }


def _with_bowers(event: Event, hand: Hand) -> Event:
    """Name the bowers among the cards that this event shows. A call shows the turned card."""
    shown = [
        event.get("move", "").split(),
        [hand.deal.upcard] if "trump" in event else [],
        *event.get("hands", ()),
        *event.get("played", ()),
        [event.get("buried"), *event.get("left_over", ())],
    ]
    right, left = right_bower(hand.trump), left_bower(hand.trump)
    for card in (right, left):
        if card and any(card in cards for cards in shown):
            event.setdefault("bowers", {})[card] = "right" if card == right else "left"
    return event


def _hands(hand: Hand, trump: str | None, face_up: tuple[int, ...]) -> list[list[Card | None]]:
    return [
        [*sort_hand(shown, trump)]
        if seat in face_up and (shown := hand.shown_to(seat))
        else [None] * len(hand.held[seat])
        for seat in SEATS
    ]
