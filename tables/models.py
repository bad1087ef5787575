"""The database is the only truth about a table. Anything in memory can be rebuilt from these."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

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


class Table(models.Model):
    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    visibility = models.CharField(max_length=7, choices=Visibility, default=Visibility.PRIVATE)
    rules = models.JSONField(default=dict, blank=True)
    turn_seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    rated = models.BooleanField(default=False)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="hosted_tables"
    )
    match = models.ForeignKey("Match", models.SET_NULL, null=True, related_name="+")
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    turn_began_at = models.DateTimeField(null=True)
    # When the sweeper next has something to do here.
    due_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return self.code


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


class Match(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="matches")
    rules = models.JSONField(default=dict)
    rated = models.BooleanField(default=False)
    public = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.id)


class Tenure(Occupant):
    """Who held a seat of a match, from one hand until somebody else's tenure began."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="tenures")
    first_hand = models.PositiveSmallIntegerField(default=0)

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

    def __str__(self) -> str:
        return str(self.id)
