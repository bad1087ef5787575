"""What travels between processes on its way to sockets."""

import msgspec


class Snapshot(msgspec.Struct, tag=True, frozen=True):
    """A table after a change. The bytes are JSON, ready to be put into a frame."""

    version: int
    closed: bool
    host: int | None
    match: str | None
    seq: int
    table: bytes
    seated: dict[int, tuple[int, bytes]]
    """Each seated player's position and view."""
    public_view: bytes

    def __repr__(self) -> str:
        # The views hold hidden cards, which must not reach a log.
        return f"Snapshot(version={self.version})"


class Whisper(msgspec.Struct, tag=True, frozen=True):
    """A frame for one player's sockets."""

    player: int
    frame: str

    def __repr__(self) -> str:
        return f"Whisper(player={self.player})"


class Talk(msgspec.Struct, tag=True, frozen=True):
    """A frame for every socket but those of some players."""

    frame: str
    not_for: set[int]


Event = Snapshot | Whisper | Talk

pack = msgspec.msgpack.Encoder().encode
unpack = msgspec.msgpack.Decoder(Event).decode
