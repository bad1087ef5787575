"""All that the rest of the project may use, beside `models` and `infra`."""

from .codes import CODE_LENGTH, read_code
from .domain.enums import By, Ending, Level, NoShow, Status, Visibility
from .domain.hosting import OPEN
from .domain.log import MatchLog
from .domain.occupants import FORMER_PLAYER
from .domain.play import Turn, bot_view
from .domain.policy import Origin, Policy
from .domain.spec import HeadStart, TableSpec
from .domain.state import Profile, TableState, TurnId
from .services.hosting import (
    ME,
    PUBLIC_TURN_SECONDS,
    close_table,
    host_table,
    make_room,
    open_table,
    open_tables,
)
from .services.players import (
    leave,
    leave_everywhere,
    pass_on,
    renew_sockets,
    revoke_sockets,
    show_profile,
)
from .services.quick_match import quick_match
from .services.selectors import (
    finished_tables_of,
    holders,
    is_open,
    public_tables,
    record_of,
    tables_of,
    tenures_of,
)
from .services.turns import find_turn, play_bot_move
from .signals import hint_asked, match_ended, turn_began
from .sockets.hints import give_hint
from .sockets.lobby import LobbyConsumer, listing
from .sockets.table import TableConsumer
from .store.results import (
    acknowledge_result,
    pending_results,
    register_consumer,
    replay,
    result_of,
    set_aside_on_failure,
)
from .upkeep.heartbeat import is_serving, run_heartbeat

__all__ = [
    "CODE_LENGTH",
    "FORMER_PLAYER",
    "ME",
    "OPEN",
    "PUBLIC_TURN_SECONDS",
    "By",
    "Ending",
    "HeadStart",
    "Level",
    "LobbyConsumer",
    "MatchLog",
    "NoShow",
    "Origin",
    "Policy",
    "Profile",
    "Status",
    "TableConsumer",
    "TableSpec",
    "TableState",
    "Turn",
    "TurnId",
    "Visibility",
    "acknowledge_result",
    "bot_view",
    "close_table",
    "find_turn",
    "finished_tables_of",
    "give_hint",
    "hint_asked",
    "holders",
    "host_table",
    "is_open",
    "is_serving",
    "leave",
    "leave_everywhere",
    "listing",
    "make_room",
    "match_ended",
    "open_table",
    "open_tables",
    "pass_on",
    "pending_results",
    "play_bot_move",
    "public_tables",
    "quick_match",
    "read_code",
    "record_of",
    "register_consumer",
    "renew_sockets",
    "replay",
    "result_of",
    "revoke_sockets",
    "run_heartbeat",
    "set_aside_on_failure",
    "show_profile",
    "tables_of",
    "tenures_of",
    "turn_began",
]
