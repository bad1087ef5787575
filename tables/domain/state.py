"""A table as one frozen value. Each field is stored in the column of the same name."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from msgspec import Struct

from euchre.shuffle import Shuffle
from tables.domain.enums import Level, Status, Visibility
from tables.domain.log import MatchLog
from tables.domain.policy import Origin, Policy

VISITORS_SHOWN = 12


class TurnId(NamedTuple):
    """Names one decision for good, so that anything which answers it late is seen to be stale."""

    code: str
    match: str
    seq: int


class Profile(NamedTuple):
    """How a player appears at a table."""

    name: str
    face: int | None = None


class Seat(Struct, frozen=True):
    """A person, a bot of some level, or nobody."""

    position: int
    player_id: int | None = None
    level: str = ""
    away_since: datetime | None = None
    """None while the person has a socket open."""
    stand_in: str = ""
    timeouts: int = 0
    """How many turns in a row the person has let their clock run out."""
    entropy: str = ""
    wants_rematch: bool = False
    wins: int = 0
    claimant_id: int | None = None
    """A newcomer who takes this seat over from its bot at the next deal."""
    claimant_away_since: datetime | None = None
    """None while the claimant has a socket open."""
    kept_for_id: int | None = None
    """The person whose seat this bot has. They may sit here again, even at a locked table."""
    awaited: bool = False
    """Whether the site has been told, in this absence, that the table waits for this person."""
    bot_name: str = ""
    """Blank for a bot that has its position's usual name."""
    # These are read from the players' own rows.
    name: str | None = None
    face: int | None = None
    claimant_name: str | None = None

    @property
    def is_open(self) -> bool:
        return self.player_id is None and not self.level

    @property
    def is_connected(self) -> bool:
        return self.player_id is not None and self.away_since is None


class Connection(Struct, frozen=True):
    """An open socket, in any web process. A stranger's is noted only at a table of bots."""

    id: UUID
    player_id: int | None
    process_id: UUID
    credential: str = ""
    """Names the session or token that opened the socket, so that ending that ends this."""


class Tenure(Struct, frozen=True):
    """Who was dealt a seat's cards, from one hand until somebody else's tenure began."""

    first_hand: int
    position: int
    player_id: int | None
    level: str
    bot_name: str = ""
    left_at: datetime | None = None
    """When the person went, if they never came back to finish the match."""
    present_from: int | None = 0
    """The first hand for which the person was there. None while they have yet to come."""


class Result(Struct, frozen=True):
    """What a match came to, so that nobody has to replay it to find out."""

    score: tuple[int, int]
    winner: int | None
    points: tuple[tuple[int, int], ...]
    """Each team's points, hand by hand."""
    loners: tuple[int, ...]
    """For each seat, how often it went alone and took all five tricks."""


class MatchState(Struct, frozen=True, kw_only=True):
    id: UUID
    rules: dict[str, Any]
    rated: bool
    public: bool
    policy: Policy
    origin: Origin
    start: tuple[int, int] | None
    """The score before the first hand, if not 0-0."""
    secret: str
    entropy: tuple[str, ...]
    started_at: datetime
    ended_at: datetime | None = None
    ending: str = ""
    result: Result | None = None
    last_hand: int | None = None
    """It ends once this many hands are scored, whatever its rules say."""
    tenures: tuple[Tenure, ...] = ()

    def __repr__(self) -> str:
        # The secret gives every card, and must not reach a log.
        return f"MatchState({self.id})"

    @property
    def shuffle(self) -> Shuffle:
        return Shuffle(self.secret, self.entropy)


class TableState(Struct, frozen=True, kw_only=True):
    id: int
    code: str
    version: int = 0
    """Rises with every change that people can see. Sockets are sent each one."""
    revision: int = 0
    """Rises with every write, even of a spectator's socket. A write is conditional on it."""
    details_revision: int = 0
    """The revision that last changed the seats, the connections or the match."""
    recent_writes: tuple[int, ...] = ()
    """A random number for each of the latest writes, by which a writer can tell if it landed."""
    status: str = Status.WAITING
    visibility: str = Visibility.PRIVATE
    rules: dict[str, Any] = {}
    turn_seconds: int | None = None
    rated: bool = False
    policy: Policy = Policy()
    origin: Origin = Origin()
    starts_itself: bool = False
    """Begins once every seat is taken, with no word from the host."""
    starts_at: datetime | None = None
    opener_id: int | None = None
    """Whoever opened the table is its host again when they come back, unless they left for good."""
    host_id: int | None = None
    host_away_since: datetime | None = None
    removed: tuple[int, ...] = ()
    """The players whom the host has removed."""
    invited: tuple[int, ...] = ()
    """Those whom the host has invited, until they sit down. No lock keeps them out."""
    times_opened: int = 0
    """How often it has gone from private to public. Each time, its chat begins afresh."""
    locked: bool = True
    """Whether a private table keeps newcomers out of its bots' seats."""
    clock_with_company: bool = False
    """Whether it has a clock only while two people are seated, because strangers may drop in."""
    call_url: str = ""
    secret: str
    """For the match in play, or else the next one. Only its hash is shown until that is over."""
    seq: int = 0
    """A copy of the log's, which tells a reader how much of the log belongs to this revision."""
    score: tuple[int, int] | None = None
    """A copy for the lobby, which can't replay every match that it lists."""
    matches_played: int = 0
    created_at: datetime
    changed_at: datetime
    turn_began_at: datetime | None = None
    turn_ends_at: datetime | None = None
    stalled: bool = False
    """Whether a turn with no clock, or a rematch, has kept other people waiting for a minute."""
    nudged: bool = False
    """Whether the person on turn has been nudged in this turn."""
    hints_taken: tuple[tuple[int, int], ...] = ()
    """The seat and the `seq` of each turn in this hand for which a hint was asked."""
    bot_retried_at: datetime | None = None
    worker_missed: bool = False
    """Whether the sweeper had to make the last move for a bot."""
    paused_at: datetime | None = None
    """Since when no person has been both present and playing."""
    resumed_at: datetime
    extended_at: datetime | None = None
    """The end of the last outage for which the deadlines were put back."""
    due_at: datetime | None = None
    """When the sweeper next looks at this table: at its earliest deadline, or sooner."""
    # These have rows of their own.
    seats: tuple[Seat, ...] = ()
    connections: tuple[Connection, ...] = ()
    match: MatchState | None = None
    """The match in play, or the last one."""
    log: MatchLog | None = None
    names: dict[int, str] = {}
    """Of the people in `named_ids`, read from the players' own rows."""

    def __repr__(self) -> str:
        # The secret gives every card, and must not reach a log.
        return f"TableState(id={self.id}, revision={self.revision})"

    @property
    def is_public(self) -> bool:
        return self.visibility == Visibility.PUBLIC

    @property
    def in_play(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def closed(self) -> bool:
        return self.status == Status.CLOSED

    @property
    def is_last_hand(self) -> bool:
        """Whether the match has been told to end with the hand in play."""
        return bool(self.in_play and self.match and self.match.last_hand)

    @property
    def shown_log(self) -> MatchLog | None:
        """The log, but for a hand that was cut short."""
        if self.log and self.status == Status.FINISHED and not self.log.game.over:
            return self.log.ended_early()
        return self.log

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id is not None]

    def seat_of(self, player_id: int | None) -> Seat | None:
        for seat in self.seats:
            if seat.player_id == player_id and player_id is not None:
                return seat
        return None

    def claim_of(self, player_id: int | None) -> Seat | None:
        claimed = (seat for seat in self.seats if seat.claimant_id is not None)
        return next((seat for seat in claimed if seat.claimant_id == player_id), None)

    def is_member(self, player_id: int | None) -> bool:
        """Whether this player has a seat, waits for one, or is the host."""
        if player_id is None:
            return False
        return bool(
            self.seat_of(player_id) or player_id == self.host_id or self.claim_of(player_id)
        )

    @property
    def visitors(self) -> list[int]:
        """Who has a private table's link open, and neither has a seat nor waits for one."""
        if self.is_public:
            return []
        here = {each.player_id for each in self.connections if each.player_id is not None}
        others = (id for id in here.difference(self.removed) if not self.is_member(id))
        return sorted(others)[:VISITORS_SHOWN]

    @property
    def named_ids(self) -> set[int]:
        """The people with no seat whom the table shows by name."""
        kept_for = (seat.kept_for_id for seat in self.seats if seat.kept_for_id is not None)
        return {*self.visitors, *self.removed, *kept_for}

    def has_socket(self, player_id: int | None) -> bool:
        return any(connection.player_id == player_id for connection in self.connections)

    @property
    def attended(self) -> bool:
        """Whether some person is both present and playing."""
        return any(seat.is_connected and not seat.stand_in for seat in self.seats)

    @property
    def paused(self) -> bool:
        if not (self.in_play and self.policy.pauses) or self.attended:
            return False
        # A table of four bots was made to be watched, so it plays for as long as it is.
        return bool(self.people) or not self.connections

    @property
    def paced(self) -> bool:
        """Whether bots are playing on with no person to wait for. They go at a watching pace."""
        return self.in_play and not self.attended and not self.paused

    @property
    def on_turn(self) -> Seat | None:
        turn = self.log.game.turn if self.log and self.in_play else None
        return None if turn is None else self.seats[turn]

    @property
    def turn_id(self) -> TurnId | None:
        if not (self.match and self.log and self.on_turn):
            return None
        return TurnId(self.code, str(self.match.id), self.log.seq)

    @property
    def bot_on_turn(self) -> str | None:
        """The level of the bot that has to move now, if one has."""
        seat = self.on_turn
        if seat is None or not (seat.level or seat.stand_in):
            return None
        if not self.paused:
            # A stand-in is no better than Medium, so that leaving never pays.
            return seat.level or Level.MEDIUM.value
        # An idle person comes back by moving, so the bots play on until it is a person's turn.
        watched = any(other.is_connected for other in self.seats)
        return seat.level if seat.level and watched else None

    @property
    def bot_may_move(self) -> bool:
        """Whether a bot moves at once. If it has to wait, the sweeper calls it when it is time.

        The stand-in of a person who is connected gives them a moment in which to move first.
        """
        seat = self.on_turn
        return bool(self.bot_on_turn and seat and not seat.is_connected and not self.paced)

    @property
    def bot_was_called(self) -> bool:
        """Whether the sweeper has asked a worker for this turn."""
        began, called = self.turn_began_at, self.bot_retried_at
        return bool(began and called and called > began)

    @property
    def welcomes_newcomers(self) -> bool:
        """Whether a newcomer may take a bot's seat. In a match, that is at the next deal."""
        if self.rated and self.in_play:
            return False
        if self.policy.fixed_seats:
            over = self.status == Status.FINISHED or self.is_last_hand
            return self.policy.latecomers and not over
        if self.is_public:
            # Until the first match, the open seats are the ones that its host has offered.
            return not self.rated and self.status != Status.WAITING
        return not self.locked

    def welcomes(self, player_id: int | None) -> bool:
        """Whether this player may take a bot's seat: as any newcomer, or by invitation."""
        if self.policy.fixed_seats or (self.rated and self.in_play):
            return self.welcomes_newcomers
        return player_id in self.invited or self.welcomes_newcomers

    @property
    def allows_hints(self) -> bool:
        return self.policy.hints and not self.rated
