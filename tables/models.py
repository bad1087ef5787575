"""The database is the only truth about a table. Anything in memory can be rebuilt from these."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from euchre.shuffle import Shuffle, new_secret
from tables import codes


class Level(models.TextChoices):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


class Visibility(models.TextChoices):
    PRIVATE = "private"
    PUBLIC = "public"


class By(models.TextChoices):
    PERSON = "person"
    BOT = "bot"
    FALLBACK = "fallback"


class StandIn(models.TextChoices):
    """Why a bot is playing a person's seat."""

    AWAY = "away"
    IDLE = "idle"


class Ending(models.TextChoices):
    FINISHED = "finished"
    DESERTED = "deserted"
    STOPPED = "stopped", "Stopped by the operator"


class Kind(models.TextChoices):
    """The tables that are for one person alone. An ordinary table's kind is blank."""

    DAILY = "daily"
    PRACTICE = "practice"


class Table(models.Model):
    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    visibility = models.CharField(max_length=7, choices=Visibility, default=Visibility.PRIVATE)
    rules = models.JSONField(default=dict, blank=True)
    turn_seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    rated = models.BooleanField(default=False)
    kind = models.CharField(max_length=8, choices=Kind, blank=True)
    # Begins once every seat is taken, with no word from the host.
    starts_itself = models.BooleanField(default=False)
    # Whoever opened the table is its host again when they come back, unless they left for good.
    opener = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="opened_tables"
    )
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="hosted_tables"
    )
    host_away_since = models.DateTimeField(null=True)
    removed = models.JSONField(default=list, help_text="The players whom the host has removed.")
    # For the next match. Only its hash is shown until that match is over.
    secret = models.CharField(max_length=64, default=new_secret)
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    # A copy for the lobby, which can't replay every match that it lists.
    score = models.JSONField(null=True)
    matches_played = models.PositiveIntegerField(default=0)
    turn_began_at = models.DateTimeField(null=True)
    turn_ends_at = models.DateTimeField(null=True)
    # Since when no person has been both present and playing, and when one last came to be.
    paused_at = models.DateTimeField(null=True)
    resumed_at = models.DateTimeField(default=timezone.now)
    # When the sweeper next has something to do here.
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
    level = models.CharField(max_length=6, choices=Level, blank=True)

    class Meta:
        abstract = True


class Seat(Occupant):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    # None while the person has a socket open.
    away_since = models.DateTimeField(null=True)
    stand_in = models.CharField(max_length=4, choices=StandIn, blank=True)
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    entropy = models.TextField(blank=True)
    wants_rematch = models.BooleanField(default=False)
    wins = models.PositiveIntegerField(default=0)
    # A newcomer who takes this seat over from its bot at the next deal.
    claimant = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="claimed_seats"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "position"], name="one_row_a_seat"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"seat {self.position}"

    @property
    def is_open(self) -> bool:
        return self.player_id is None and not self.level

    @property
    def is_connected(self) -> bool:
        return self.player_id is not None and self.away_since is None


class Match(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="matches")
    rules = models.JSONField(default=dict)
    rated = models.BooleanField(default=False)
    public = models.BooleanField(default=False)
    kind = models.CharField(max_length=8, choices=Kind, blank=True)
    start = models.JSONField(null=True, help_text="The score before the first hand, if not 0-0.")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=8, choices=Ending, blank=True)
    secret = models.CharField(max_length=64)
    entropy = models.JSONField()
    # Set by the site, in the transaction in which it adds the match to its statistics.
    counted = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                name="uncounted",
                fields=["ended_at", "id"],
                condition=models.Q(counted=False, ended_at__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def shuffle(self) -> Shuffle:
        return Shuffle(self.secret, tuple(self.entropy))


class Tenure(Occupant):
    """Who was dealt a seat's cards, from one hand until somebody else's tenure began."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="tenures")
    first_hand = models.PositiveSmallIntegerField(default=0)
    # When the person went, if they never came back to finish the match.
    left_at = models.DateTimeField(null=True)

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
    by = models.CharField(max_length=8, choices=By)

    def __str__(self) -> str:
        return f"move {self.seq}"


class ChatLine(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="chat")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat_lines")
    seat = models.PositiveSmallIntegerField(null=True)
    text = models.TextField()
    # Said by a spectator during a match, and so not for its players.
    gallery = models.BooleanField(default=False)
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


class Pulse(models.Model):
    """One row: the last time at which any web process was at work. A gap is an outage."""

    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.at)


class Process(models.Model):
    """A web process, which shows that it is alive by moving `beat_at` on."""

    id = models.UUIDField(primary_key=True)
    beat_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)


class Connection(models.Model):
    """A player's open socket. As rows, these can be counted across every web process."""

    id = models.UUIDField(primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="connections")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="connections")
    process_id = models.UUIDField(db_index=True)
    # Names the session or token that opened the socket, so that ending that ends this.
    credential = models.CharField(max_length=80, blank=True)
    revoked = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.id)
