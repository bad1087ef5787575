"""What a table allows, and what it belongs to. Whoever opens a table chooses both."""

from msgspec import Struct

from tables.domain.enums import NoShow


class Policy(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The defaults are an ordinary table's. They are not stored, so never change one."""

    watchable: bool = True
    hints: bool = True
    has_host: bool = True
    rematch: bool = True
    fixed_seats: bool = False
    pauses: bool = True
    """Whether play stops while no person is both present and playing."""
    no_show: NoShow = NoShow.WAIT
    recorded: bool = True
    """Whether its matches are kept once they are over, for history and replays."""
    counts: bool = True
    """Whether its matches count for the leaderboards."""
    duplicate: bool = False
    """Others play these same deals, so the bots must answer everyone in the same way."""


class Origin(Struct, frozen=True, omit_defaults=True):
    """`tables` stores this and hands it back, but never acts on it."""

    kind: str = ""
    """For example "daily". An ordinary table's is blank."""
    key: str = ""
    """Which one of that kind, for example "2026-03-01"."""
    label: str = ""
    url: str = ""
    """The way back from the table."""
