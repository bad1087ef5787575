"""What a client may send. `wire.py` has what it is sent."""

from typing import Annotated, Literal

import msgspec

from tables.infra.refusals import Refusal

FRAME_BYTES = 4096

Position = Annotated[int, msgspec.Meta(ge=0, le=3)]


class Message(msgspec.Struct, tag_field="type", tag=str.lower, frozen=True):
    pass


class Ping(Message, frozen=True):
    pass


class Sit(Message, frozen=True):
    seat: Position


class Leave(Message, frozen=True):
    pass


class Start(Message, frozen=True):
    pass


class Rematch(Message, frozen=True):
    pass


class Move(Message, frozen=True):
    match: str
    seq: int
    move: str


class Hint(Message, frozen=True):
    match: str
    seq: int


class Back(Message, frozen=True):
    pass


class Entropy(Message, frozen=True):
    value: str


class Chat(Message, frozen=True):
    text: str


class SetSeat(Message, tag="set_seat", frozen=True):
    seat: Position
    to: Literal["open", "easy", "medium", "hard"]


class Remove(Message, frozen=True):
    seat: Position
    player: int | None = None


class AllowBack(Message, tag="allow_back", frozen=True):
    player: int


class MoveSeat(Message, tag="move_seat", frozen=True):
    seat: Position
    to: Position


class Lock(Message, frozen=True):
    locked: bool


class DropIn(Message, tag="drop_in", frozen=True):
    open: bool


class SetHints(Message, tag="set_hints", frozen=True):
    hints: bool


class Nudge(Message, frozen=True):
    seat: Position


class StandIn(Message, tag="stand_in", frozen=True):
    seat: Position


class SwapPartners(Message, tag="swap_partners", frozen=True):
    pass


class CallLink(Message, tag="call_link", frozen=True):
    url: str


Seating = Sit | Leave | Back | SetSeat | Remove | SwapPartners | MoveSeat
Hosting = AllowBack | Lock | DropIn | SetHints | Nudge | StandIn
Action = Seating | Hosting | Entropy | Start | Rematch | Move | Hint | Chat | CallLink
Incoming = Ping | Action

_decoder = msgspec.json.Decoder(Incoming)


def read(text: str | None) -> Incoming:
    if text is None:
        raise Refusal("bad_message", "Send JSON in text frames, not binary ones.")
    if len(text) > FRAME_BYTES or len(text.encode()) > FRAME_BYTES:
        raise Refusal("bad_message", f"A message can have at most {FRAME_BYTES} bytes.")
    try:
        message: Incoming = _decoder.decode(text)
    except msgspec.DecodeError as fault:
        raise Refusal("bad_message", f"That message can't be read: {str(fault)[:200]}.") from None
    except RecursionError:
        raise Refusal("bad_message", "That message is nested too deeply.") from None
    return message
