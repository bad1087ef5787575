"""What a reason asserts, before it is put into words. `wording.py` has each kind's sentence."""

from enum import Enum, auto
from typing import NamedTuple

from euchre import Move
from euchre.cards import Card


class Kind(Enum):
    # How much the choice matters.
    FORCED = auto()
    BLIND = auto()
    SETTLED = auto()
    EQUALS = auto()
    LEVEL = auto()
    CLOSE = auto()
    CONVENTION = auto()

    # The state of the trick.
    CANNOT_WIN = auto()
    PARTNER_IS_WINNING = auto()
    MUST_BEAT_PARTNER = auto()
    VOID_IN_LED = auto()

    # Bids.
    STRONG = auto()
    THIN = auto()
    WEAK = auto()
    BEST_OF_A_STUCK_HAND = auto()
    LONER = auto()
    UNBEATABLE = auto()
    SAFE_LONER = auto()
    LONER_WINS = auto()
    NEEDS_PARTNER = auto()
    LONER_RISKS_A_EUCHRE = auto()
    LONER_NOT_NEEDED = auto()
    ONLY_ALONE = auto()
    DONATE = auto()
    BLOCK_A_LONER = auto()
    POINT_WINS = auto()
    EUCHRE_LOSES = auto()
    NEXT = auto()
    CROSS = auto()
    THEIR_COLOR = auto()
    PARTNER_TURNED_DOWN = auto()
    PARTNER_GETS_UPCARD = auto()
    OPPONENT_GETS_UPCARD = auto()
    THIRD_SEAT = auto()
    FIRST_LEAD = auto()
    DISCARD_MAKES_A_VOID = auto()
    PASSING_HELPS_THEM = auto()
    WAIT_FOR_NEXT = auto()
    WAIT_FOR_A_SUIT = auto()
    WAIT_TO_EUCHRE = auto()
    STICK_THE_DEALER = auto()
    PARTNER_MAY_PICK_UP = auto()
    PARTNER_MAY_GO_ALONE = auto()
    PARTNER_MAY_CALL = auto()
    EUCHRE_COSTS_TWO = auto()
    PASS_PAYS_MORE = auto()
    MORE_TRUMP = auto()
    HIGHER_TRUMP = auto()
    SIDE_ACE = auto()
    NO_LONG_SUIT = auto()
    FEW_ACES = auto()
    DEFEND_ALONE = auto()
    DEFEND_TOGETHER = auto()
    SWAP = auto()
    SWAP_KEEPS = auto()

    # Leads.
    ALL_WINNERS = auto()
    TRUMP_TO_PARTNER = auto()
    BOWER_TO_PARTNER = auto()
    TOP_TRUMP = auto()
    DRAW_FOR_A_WINNER = auto()
    DRIVE_OUT = auto()
    DRAW_TRUMP = auto()
    DRAW_THE_MAKERS_TRUMP = auto()
    RUN_TRUMP = auto()
    NO_TRUMP_TO_DRAW = auto()
    NO_TRUMP_LEAD_ON_DEFENSE = auto()
    TRUMP_FOR_THE_LAST_TRICK = auto()
    TRUMP_IN_RESERVE = auto()
    SURE_WINNER = auto()
    TOP_OF_SUIT = auto()
    HOLD_THE_ACE = auto()
    TWO_ACES = auto()
    SHORTER_ACE = auto()
    PARTNER_CAN_TRUMP = auto()
    PARTNER_MAY_BE_VOID = auto()
    OPPONENT_CAN_TRUMP = auto()
    FORCE_A_TRUMP = auto()
    LESS_LIKELY_TRUMPED = auto()
    AVOID_NEXT = auto()
    WINNER_CAN_WAIT = auto()
    LEAD_HIGH = auto()
    LEAD_LOW = auto()
    LONG_SUIT = auto()

    # Following.
    THIRD_TRICK = auto()
    STOPS_THE_MARCH = auto()
    LAST_CHANCE = auto()
    TRUMP_IN = auto()
    OVERTRUMP = auto()
    WINS = auto()
    FORCES_HIGHER = auto()
    PARTNER_MAY_LOSE = auto()
    TAKE_THE_LEAD = auto()
    TRUST_PARTNER = auto()
    PARTNER_PLAYS_LAST = auto()
    WOULD_BE_BEATEN = auto()
    WINS_LATER = auto()
    HIGH_ENOUGH = auto()
    GO_HIGH = auto()

    # What to keep.
    GUARD = auto()
    KEEP_TRUMP = auto()
    KEEP_WINNER = auto()
    KEEP_THE_MAKERS_SUIT = auto()
    VOID = auto()
    TOWARD_A_VOID = auto()
    BETTER_VOID = auto()
    KEEP_HIGHER = auto()
    KEEP_BETTER = auto()
    KEEP_BEHIND_A_WINNER = auto()
    KEEP_BOTH_SUITS = auto()
    KEEP_THE_LIVELIER_SUIT = auto()

    # General: what the search found, when no idea explains it.
    SCORE = auto()
    SCORES_MORE_OFTEN = auto()
    MARCHES_MORE_OFTEN = auto()
    AVERAGES_MORE = auto()
    JUDGMENT = auto()


NO_DIFFERENCE = frozenset({Kind.SETTLED, Kind.EQUALS, Kind.LEVEL})
GENERAL = frozenset(
    {Kind.SCORE, Kind.SCORES_MORE_OFTEN, Kind.MARCHES_MORE_OFTEN, Kind.AVERAGES_MORE, Kind.JUDGMENT}
)


class Claim(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()
    suit: str | None = None
    seat: int | None = None
    chances: tuple[float, ...] = ()


class Reason(NamedTuple):
    """Why one move is better than another. Any of the three claims may be missing."""

    best: Move
    other: Move | None
    margin: Claim | None = None
    """That the choice hardly matters. It is said first."""
    ground: Claim | None = None
    """A fact of the position, whichever move is made."""
    point: Claim | None = None
    """What is true of the best move, and not of the other."""
