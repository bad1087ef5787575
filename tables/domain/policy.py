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
    latecomers: bool = False
    """Whether a newcomer may take a bot's seat even though the seats are fixed."""
    pauses: bool = True
    """Whether play stops while no person is both present and playing."""
    no_show: NoShow = NoShow.WAIT
    recorded: bool = True
    """Whether its matches are kept once they are over, for history and replays."""
    counts: bool = True
    """Whether its matches count for the leaderboards."""
    duplicate: bool = False
    """Others play these same deals, so the bots must answer everyone in the same way."""


SCHEDULED = Policy(
    hints=False,
    has_host=False,
    rematch=False,
    fixed_seats=True,
    latecomers=True,
    pauses=False,
    no_show=NoShow.START,
    counts=False,
)
"""For one of several tables that have to keep time together. Give it a `starts_at` and a clock."""


class Origin(Struct, frozen=True, omit_defaults=True):
    """`tables` stores this and hands it back. Only the site knows what any kind means."""

    kind: str = ""
    """For example "daily". An ordinary table's is blank."""
    key: str = ""
    """Which one of that kind, for example "2026-03-01"."""
    label: str = ""
    url: str = ""
    """The way back from the table."""
