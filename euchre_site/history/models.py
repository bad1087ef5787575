"""What the pages read. All but uploads and countings can be worked out again from the log."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from tables import Level
from tables.models import Match


class Result(models.TextChoices):
    WON = "won"
    LOST = "lost"
    TIED = "tied"


class Outcome(models.TextChoices):
    """How a match went for one person. Their side's result is theirs only if they stayed."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"
    LEFT = "left"
    AWAY = "away", "Away too long"
    UNFINISHED = "unfinished", "Not finished"


class Board(models.TextChoices):
    """The leaderboards. An appearance records which board of wins it counts for."""

    WINS = "wins"
    EASY = "easy", "Wins over Easy bots"
    RATING = "rating"


class CountingRules(models.IntegerChoices):
    """To change how matches count, add a value, and leave the earlier ones working as they do."""

    # Hands that were passed out make a match longer, a forfeit always spares the partner, and a
    # bot is rated as its level whoever made its moves.
    FIRST = 1
    SECOND = 2


class Counting(models.Model):
    """That a match was counted, and on what terms. The ids give the order of counting."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="counting")
    rules = models.PositiveSmallIntegerField(choices=CountingRules, default=CountingRules.SECOND)
    # For a rated match, each level's mean and deviation.
    bot_ratings = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"counting {self.pk}"


class Figures(models.Model):
    """Sums over the hands that a player was dealt. Calls are those that they made in person."""

    hands = models.PositiveIntegerField(default=0)
    calls = models.PositiveIntegerField(default=0)
    euchred = models.PositiveIntegerField(default=0)
    marches = models.PositiveIntegerField(default=0)
    loners = models.PositiveIntegerField(default=0)
    lone_marches = models.PositiveIntegerField(default=0)
    jacks = models.PositiveIntegerField(default=0)
    aces = models.PositiveIntegerField(default=0)
    # What chance predicts for any one rank. The deck's size is a house rule, so it is summed too.
    rank_mean = models.FloatField(default=0)
    rank_variance = models.FloatField(default=0)

    class Meta:
        abstract = True


FIGURES = [field.name for field in Figures._meta.fields]


def _other_player() -> models.ForeignKey:  # type: ignore[type-arg]
    return models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")


class Appearance(Figures):
    """One person's part in one match. The others are those at their last hand of it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="appearances", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="appearances", db_index=False
    )
    seat = models.PositiveSmallIntegerField()
    ended_at = models.DateTimeField()
    public = models.BooleanField()
    # False for a rated match that was deserted. It moves ratings, and has no record to open.
    finished = models.BooleanField()
    result = models.CharField(max_length=4, choices=Result, blank=True)
    score_for = models.PositiveSmallIntegerField()
    score_against = models.PositiveSmallIntegerField()
    # They left, or made too few of their seat's moves, so a win is not theirs.
    absent = models.BooleanField()
    board = models.CharField(max_length=6, choices=Board, blank=True)

    partner = _other_player()
    left = _other_player()
    right = _other_player()
    partner_level = models.CharField(max_length=6, choices=Level.choices(), blank=True)
    left_level = models.CharField(max_length=6, choices=Level.choices(), blank=True)
    right_level = models.CharField(max_length=6, choices=Level.choices(), blank=True)

    rating_before = models.IntegerField(null=True)
    rating_after = models.IntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="appears_once")]
        indexes = [
            models.Index(fields=["player", "-ended_at"], name="history"),
            models.Index(
                fields=["player", "-ended_at"],
                name="rating_history",
                condition=models.Q(rating_after__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.match_id}"

    @property
    def credited(self) -> bool:
        """Whether this is a win, and the player's own."""
        return self.result == Result.WON and not self.absent


class Over(models.TextChoices):
    EVERYTHING = "everything"
    PARTNER = "partner"
    OPPONENT = "opponent"


class Tally(Figures):
    """A player's finished matches summed: all of them, or those with or against one other person
    or level of bot. So a profile costs the same however much its player has played."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tallies", db_index=False
    )
    over = models.CharField(max_length=10, choices=Over)
    other = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    level = models.CharField(max_length=6, choices=Level.choices(), blank=True)
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["player", "over", "-played"], name="tallies")]

    def __str__(self) -> str:
        return f"{self.won} of {self.played}"


class Upload(models.Model):
    """A match played elsewhere. It can be replayed, and counts toward nothing."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads")
    record = models.JSONField()
    # The record's title, seats and score, so that a list loads no record.
    summary = models.JSONField(default=dict)
    uploaded_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.id)


class Ledger(models.Model):
    """One row, locked by whoever counts, because ratings depend on the order of matches."""

    def __str__(self) -> str:
        return "ledger"
