"""The database is the only truth about a table. Anything in memory can be rebuilt from these.

`domain/state.py` says what the fields mean, and only `store/commit.py` writes them.
"""

from datetime import timedelta
from uuid import uuid4

import msgspec
from django.conf import settings
from django.db import models
from django.utils import timezone

from euchre.shuffle import Shuffle, new_secret
from tables import codes
from tables.domain.enums import By, Ending, Level, StandIn, Status, Visibility
from tables.domain.policy import Origin, Policy


class WithPolicy(models.Model):
    policy = models.JSONField(default=dict, blank=True)
    origin = models.JSONField(default=dict, blank=True)

    class Meta:
        abstract = True

    def get_policy(self) -> Policy:
        return msgspec.convert(self.policy, Policy)

    def get_origin(self) -> Origin:
        return msgspec.convert(self.origin, Origin)


class Table(WithPolicy):
    code = models.CharField(max_length=codes.CODE_LENGTH, unique=True, default=codes.new_code)
    version = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    details_revision = models.PositiveIntegerField(default=0)
    recent_writes = models.JSONField(default=list)
    status = models.CharField(max_length=8, choices=Status.choices(), default="waiting")
    visibility = models.CharField(max_length=7, choices=Visibility.choices(), default="private")
    rules = models.JSONField(default=dict, blank=True)
    turn_seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    rated = models.BooleanField(default=False)
    starts_itself = models.BooleanField(default=False)
    starts_at = models.DateTimeField(null=True)
    opener = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="opened_tables"
    )
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="hosted_tables"
    )
    host_away_since = models.DateTimeField(null=True)
    removed = models.JSONField(default=list, help_text="The players whom the host has removed.")
    invited = models.JSONField(default=list, blank=True)
    times_opened = models.PositiveIntegerField(default=0)
    locked = models.BooleanField(default=True)
    clock_with_company = models.BooleanField(default=False)
    call_url = models.CharField(max_length=500, blank=True)
    secret = models.CharField(max_length=64, default=new_secret)
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")
    seq = models.PositiveIntegerField(default=0)
    score = models.JSONField(null=True)
    matches_played = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    turn_began_at = models.DateTimeField(null=True)
    turn_ends_at = models.DateTimeField(null=True)
    stalled = models.BooleanField(default=False)
    nudged = models.BooleanField(default=False)
    hints_taken = models.JSONField(default=list, blank=True)
    bot_retried_at = models.DateTimeField(null=True)
    worker_missed = models.BooleanField(default=False)
    paused_at = models.DateTimeField(null=True)
    resumed_at = models.DateTimeField(default=timezone.now)
    extended_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        indexes = [
            models.Index(
                name="lobby",
                fields=["status"],
                condition=models.Q(visibility="public", status__in=["waiting", "playing"]),
            )
        ]

    def __str__(self) -> str:
        return self.code

    @property
    def is_public(self) -> bool:
        return self.visibility == Visibility.PUBLIC


class Occupant(models.Model):
    """A person, a bot of some level, or nobody."""

    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="%(class)ss"
    )
    level = models.CharField(max_length=6, choices=Level.choices(), blank=True)
    bot_name = models.CharField(max_length=20, blank=True)

    class Meta:
        abstract = True

    @property
    def name(self) -> str | None:
        return str(self.player) if self.player else self.bot_name or None


class Seat(Occupant):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    away_since = models.DateTimeField(null=True)
    stand_in = models.CharField(max_length=4, choices=StandIn.choices(), blank=True)
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    entropy = models.TextField(blank=True)
    wants_rematch = models.BooleanField(default=False)
    wins = models.PositiveIntegerField(default=0)
    claimant = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="claimed_seats"
    )
    claimant_away_since = models.DateTimeField(null=True)
    kept_for = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="kept_seats"
    )
    awaited = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "position"], name="one_row_a_seat")]

    def __str__(self) -> str:
        return f"seat {self.position}"

    @property
    def is_open(self) -> bool:
        return self.player_id is None and not self.level


class Match(WithPolicy):
    id = models.UUIDField(primary_key=True, default=uuid4)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="matches")
    rules = models.JSONField(default=dict)
    rated = models.BooleanField(default=False)
    public = models.BooleanField(default=False)
    # A copy of the policy's, to search by.
    recorded = models.BooleanField(default=True)
    start = models.JSONField(null=True, help_text="The score before the first hand, if not 0-0.")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=8, choices=Ending.choices(), blank=True)
    secret = models.CharField(max_length=64)
    entropy = models.JSONField()
    result = models.JSONField(null=True)
    last_hand = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return str(self.id)

    @property
    def shuffle(self) -> Shuffle:
        return Shuffle(self.secret, tuple(self.entropy))


class Tenure(Occupant):
    """Who was dealt a seat's cards, from one hand until somebody else's tenure began."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="tenures", db_index=False)
    first_hand = models.PositiveSmallIntegerField(default=0)
    left_at = models.DateTimeField(null=True)
    present_from = models.PositiveSmallIntegerField(null=True, db_default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "first_hand", "position"], name="one_tenure_a_seat_a_hand"
            )
        ]

    def __str__(self) -> str:
        return f"seat {self.position} from hand {self.first_hand}"


class Hand(models.Model):
    """The cards themselves are stored, so an old match never depends on the shuffle's code."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    deal = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_deal_a_hand")]

    def __str__(self) -> str:
        return f"hand {self.number}"


class Move(models.Model):
    """The key is what makes a double move impossible, whatever has become of the locks."""

    pk = models.CompositePrimaryKey("match", "seq")
    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    text = models.CharField(max_length=16)
    by = models.CharField(max_length=8, choices=By.choices())

    def __str__(self) -> str:
        return f"move {self.seq}"


class PendingResult(models.Model):
    """An ended match that one consumer of results has still to deal with."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="pending_results", db_index=False)
    consumer = models.CharField(max_length=32)
    # After a failure the match is set aside until `retry_at`, so that it holds up no other.
    failures = models.PositiveIntegerField(db_default=0)
    retry_at = models.DateTimeField(null=True)
    fault = models.CharField(max_length=80, db_default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "consumer"], name="one_marker_a_consumer")
        ]

    def __str__(self) -> str:
        return f"{self.match_id} for {self.consumer}"


class ChatLine(models.Model):
    # Drawn when the line arrives, so that storing it a second time changes nothing.
    key = models.UUIDField(null=True, unique=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="chat")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat_lines")
    seat = models.PositiveSmallIntegerField(null=True)
    text = models.TextField()
    # Said by a spectator during a match, and so not for its players.
    gallery = models.BooleanField(default=False)
    # The table's own count when this was said.
    times_opened = models.PositiveIntegerField(default=0)
    said_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class Mute(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes")
    muted = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="muted_by")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "muted"], name="one_mute_a_pair")]

    def __str__(self) -> str:
        return f"mute {self.pk}"


class LastSweep(models.Model):
    """One row: the last time at which any web process was at work. A gap is an outage."""

    at = models.DateTimeField(default=timezone.now)
    # How far the site's time is ahead of the database's clock. See `store/clock.py`.
    skew = models.DurationField(default=timedelta)

    def __str__(self) -> str:
        return str(self.at)


class Outage(models.Model):
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.began_at} to {self.ended_at}"


class Process(models.Model):
    """A web process, which shows that it is alive by moving `beat_at` on."""

    id = models.UUIDField(primary_key=True)
    beat_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)


class Connection(models.Model):
    """An open socket. As rows, these can be counted across every web process."""

    id = models.UUIDField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="connections")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="connections"
    )
    process_id = models.UUIDField(db_index=True)
    credential = models.CharField(max_length=80, blank=True)
    # Not part of the table's state: the socket's own process looks for it, and ends the socket.
    revoked = models.BooleanField(db_default=False)

    def __str__(self) -> str:
        return str(self.id)
