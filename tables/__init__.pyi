"""All that the rest of the project may use, beside `models` and `infra`."""

from .codes import CODE_LENGTH, read_code
from .domain.clocks import PUBLIC_TURN_SECONDS
from .domain.enums import By, Ending, Level, NoShow, Status, Visibility
from .domain.hosting import OPEN
from .domain.log import MatchLog
from .domain.occupants import FORMER_PLAYER
from .domain.play import Turn, bot_view
from .domain.policy import SCHEDULED, Origin, Policy
from .domain.spec import HeadStart, TableSpec
from .domain.state import Profile, TableState, TurnId
from .services.call_links import call_service, checked_call_link
from .services.gate import may_see
from .services.hosting import (
    ME,
    close_table,
    end_after_hand,
    end_now,
    host_table,
    make_room,
    open_table,
    open_tables,
)
from .services.own_cards import cards_without_hints
from .services.players import (
    check_again,
    invite,
    leave,
    leave_everywhere,
    pass_on,
    renew_sockets,
    revoke_sockets,
    show_profile,
    sit_down,
    uninvite,
)
from .services.progress import Progress, SeatProgress, played_hands, progress
from .services.quick_match import quick_match
from .services.selectors import (
    count_playing,
    finished_tables_of,
    holders,
    is_open,
    public_tables,
    record_of,
    tables_expecting,
    tables_of,
    tenures_of,
)
from .services.turns import find_turn, play_bot_turns
from .signals import hint_asked, match_ended, player_awaited, turn_began
from .sockets.base import RoomConsumer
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
    "SCHEDULED",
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
    "Progress",
    "RoomConsumer",
    "SeatProgress",
    "Status",
    "TableConsumer",
    "TableSpec",
    "TableState",
    "Turn",
    "TurnId",
    "Visibility",
    "acknowledge_result",
    "bot_view",
    "call_service",
    "cards_without_hints",
    "check_again",
    "checked_call_link",
    "close_table",
    "count_playing",
    "end_after_hand",
    "end_now",
    "find_turn",
    "finished_tables_of",
    "give_hint",
    "hint_asked",
    "holders",
    "host_table",
    "invite",
    "is_open",
    "is_serving",
    "leave",
    "leave_everywhere",
    "listing",
    "make_room",
    "match_ended",
    "may_see",
    "open_table",
    "open_tables",
    "pass_on",
    "pending_results",
    "play_bot_turns",
    "played_hands",
    "player_awaited",
    "progress",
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
    "sit_down",
    "tables_expecting",
    "tables_of",
    "tenures_of",
    "turn_began",
    "uninvite",
]
