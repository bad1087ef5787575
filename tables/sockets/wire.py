"""Every frame that the server sends. The browser's types are generated from these: `make types`.

Cards are text such as "JD", and seats are 0 to 3. docs/api.md says what each field means.
"""

from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from euchre.events import Event
from euchre.hand import Phase, Result
from tables.domain.enums import By, Level, StandIn, Status, Visibility

RuleOptions = dict[str, bool | int | str | None]


# None of these can be part of a cycle, so the garbage collector is spared them.
class Shape(Struct, frozen=True, gc=False):
    pass


class Frame(Shape, frozen=True, tag_field="type", tag=str.lower):
    pass


class Person(Shape, frozen=True):
    id: int
    name: str


class Occupant(Shape, frozen=True, kw_only=True):
    """Who holds a seat, as a record names them. Only a bot has a level."""

    name: str | None
    kind: Literal["human", "bot", "open"]
    level: Level | UnsetType = UNSET


class ListedSeat(Occupant, frozen=True, kw_only=True):
    connected: bool


class Seat(ListedSeat, frozen=True, kw_only=True):
    player: int | None
    stand_in: StandIn | None
    claimant: Person | None
    entropy: bool
    wants_rematch: bool
    wins: int
    face: int | None
    timeouts: int
    kept_for: Person | None
    nudged: bool
    hints: int


class Origin(Shape, frozen=True):
    """What a table belongs to, and the way back there."""

    label: str
    url: str


class Table(Shape, frozen=True):
    code: str
    version: int
    status: Status
    seats: tuple[Seat, ...]
    host: int | None
    visibility: Visibility
    rules: RuleOptions
    house_rules: tuple[str, ...]
    turn_seconds: int | None
    rated: bool
    kind: str | None
    origin: Origin | None
    rematch: bool
    hints: bool
    starts_itself: bool
    joinable: bool
    paused: bool
    time_left: float | None
    matches_played: int
    commitment: str
    locked: bool
    stalled: bool
    visitors: tuple[Person, ...]
    removed: tuple[Person, ...]
    starts_in: float | None
    bell: bool


class Play(Shape, frozen=True):
    seat: int
    card: str


class Trick(Shape, frozen=True):
    plays: tuple[Play, ...]
    winner: int


class Move(Shape, frozen=True):
    seat: int
    move: str


class RecordedMove(Move, frozen=True):
    by: By


class HandRecord(Shape, frozen=True):
    """A scored hand, as it stands in a match's record."""

    dealer: int
    hands: tuple[tuple[str, ...], ...]
    upcard: str
    kitty: tuple[str, ...]
    moves: tuple[RecordedMove, ...]
    points: tuple[int, ...]


class Outcome(Shape, frozen=True):
    """What a scored hand came to."""

    trump: str | None
    maker: int | None
    alone: bool
    lone_defender: int | None
    sitting_out: tuple[int, ...]
    winners: tuple[int, ...]
    result: Result


class View(Shape, frozen=True):
    """The match as one seat, or a spectator, may know it."""

    hand: tuple[str, ...]
    legal: tuple[str, ...]
    why_not: dict[str, str]
    sure_lead: str | None
    moves: tuple[Move, ...]
    left_bower: str | None
    turn: int | None
    score: tuple[int, ...]
    dealer: int | None
    upcard: str | None
    trump: str | None
    phase: Phase | None
    stuck: bool
    maker: int | None
    alone: bool
    lone_defender: int | None
    sitting_out: tuple[int, ...]
    counts: tuple[int, ...]
    trick: tuple[Play, ...]
    tricks: tuple[Trick, ...]
    tricks_won: tuple[int, ...]
    hand_number: int
    target: int
    last_hand: int | None
    winner: int | None
    previous: HandRecord | None
    outcome: Outcome | None

    def __repr__(self) -> str:
        # A seat's cards must not reach a log.
        return f"View(hand_number={self.hand_number})"


class Call(Shape, frozen=True):
    url: str
    service: str


class State(Frame, frozen=True):
    seat: int | None
    player: int | None
    is_host: bool
    match: str | None
    seq: int
    table: Table
    view: View | None
    call: Call | None


class ShortRecord(Shape, frozen=True):
    """A HandRecord without the moves, which a lean socket has been sent as events."""

    dealer: int
    hands: tuple[tuple[str, ...], ...]
    upcard: str
    kitty: tuple[str, ...]
    points: tuple[int, ...]
    by: tuple[By, ...]
    revealed: dict[str, str]
    """The whole text of the moves that were concealed, for example {"discard": "discard 9C"}."""


class Changes(Frame, frozen=True):
    """What a lean socket is sent in place of a state. Private: see tables/sockets/lean.py."""

    seat: int | UnsetType | None = UNSET
    player: int | UnsetType | None = UNSET
    is_host: bool | UnsetType = UNSET
    match: str | UnsetType | None = UNSET
    seq: int | UnsetType = UNSET
    table: dict[str, Any] | UnsetType = UNSET
    view: dict[str, Any] | UnsetType | None = UNSET
    previous: ShortRecord | UnsetType = UNSET
    call: Call | UnsetType | None = UNSET
    forget_events: bool | UnsetType = UNSET
    events: list[Event] | UnsetType = UNSET

    def __repr__(self) -> str:
        # A seat's cards must not reach a log.
        return "Changes()"


class Chat(Frame, frozen=True):
    id: int
    player: Person
    seat: int | None
    text: str
    gallery: bool
    at: datetime


class Hint(Frame, frozen=True):
    match: str
    seq: int
    move: str
    reason: str


class Error(Frame, frozen=True):
    code: str
    message: str


class Pong(Frame, frozen=True):
    pass


class ListedTable(Shape, frozen=True):
    code: str
    status: Status
    seats: tuple[ListedSeat, ...]
    free_seats: tuple[int, ...]
    rules: RuleOptions
    house_rules: tuple[str, ...]
    turn_seconds: int | None
    rated: bool
    score: tuple[int, ...] | None
    paused: bool
    unattended: bool


class Lobby(Frame, frozen=True):
    tables: list[ListedTable]


class Playing(Frame, frozen=True):
    people: int


Message = State | Changes | Chat | Hint | Error | Pong | Lobby | Playing

_encode = msgspec.json.Encoder().encode


def encode(frame: Message) -> str:
    return _encode(frame).decode()


def schema() -> str:
    """The JSON Schema of every frame, and of an occupant, which the replay's page is given."""
    (message, occupant), shapes = msgspec.json.schema_components([Message, Occupant])
    roots = {"message": {"title": "Message", **message}, "occupant": occupant}
    return _encode({"title": "Wire", "properties": roots, "$defs": shapes}).decode()
