"""A night, its rounds, and who sat where."""

from django.db import models
from django.utils import timezone

from euchre_site.clubs.models.club import Club, Member
from euchre_site.clubs.models.series import Series
from tables import CODE_LENGTH
from tables.models import Match


class Night(models.Model):
    class Mode(models.TextChoices):
        ONLINE = "online"
        CARDS = "cards"

    class Movement(models.TextChoices):
        MIX = "mix"
        LADDER = "ladder"
        PAIRS = "pairs"

    class Extras(models.TextChoices):
        REST = "rest"
        BOTS = "bots"

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        FINISHED = "finished"
        CANCELED = "canceled"

    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    series = models.ForeignKey(Series, models.SET_NULL, null=True, related_name="nights")
    name = models.CharField(max_length=60, blank=True)
    mode = models.CharField(max_length=6, choices=Mode)
    round_count = models.PositiveSmallIntegerField()
    rules = models.JSONField(default=dict)
    movement = models.CharField(max_length=6, choices=Movement, default=Movement.MIX)
    extras = models.CharField(max_length=4, choices=Extras, default=Extras.REST)
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    starts_at = models.DateTimeField(default=timezone.now)
    open_to_all = models.BooleanField(default=False)
    # How long a round lasts before the bell. With none, there is no bell.
    bell_minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    # After this long the next round starts by itself. With none, it waits for the button.
    break_minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    reminded_at = models.DateTimeField(null=True, blank=True)
    # Why the next round could not start by itself. It is tried again after any change.
    held_up = models.TextField(blank=True)
    # When a round last started or was added. A day later the night is taken for forgotten.
    active_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(name="nights_in_play", fields=["id"], condition=models.Q(status="playing"))
        ]

    def __str__(self) -> str:
        return f"night {self.pk}"

    def get_absolute_url(self) -> str:
        return f"/nights/{self.pk}/"

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.FINISHED, self.Status.CANCELED)


class Attendance(models.Model):
    """Someone who has checked in to a night, and may have checked out again."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    checked_in = models.BooleanField(default=True)
    checked_in_at = models.DateTimeField(default=timezone.now)
    pinned_table = models.PositiveSmallIntegerField(null=True, blank=True)
    # For the `pairs` movement.
    partner = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="one_check_in")]

    def __str__(self) -> str:
        return f"attendance {self.pk}"


class Round(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(default=timezone.now)
    bell_at = models.DateTimeField(null=True)
    bell_rung = models.BooleanField(default=False)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["night", "number"], name="one_round")]

    def __str__(self) -> str:
        return f"round {self.number}"


class RoundTable(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField()
    # Blank with real cards.
    code = models.CharField(max_length=CODE_LENGTH, blank=True, db_index=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    # The result that stands: two scores, team 0 first, and four counts of loners if they are known.
    score = models.JSONField(null=True)
    loners = models.JSONField(null=True)
    # A player's entry, which waits for an opponent to confirm it.
    proposed_score = models.JSONField(null=True)
    proposed_loners = models.JSONField(null=True)
    proposed_by = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    disputed = models.BooleanField(default=False)
    # Rises with each entry, so that one which was held up on the way can be told from a new one.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="one_round_table")]

    def __str__(self) -> str:
        return f"table {self.number}"

    @property
    def has_entry(self) -> bool:
        return self.score is not None or self.proposed_score is not None


class Place(models.Model):
    """One member's part in one round. With no table, they rest."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="places", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    table = models.ForeignKey(RoundTable, models.CASCADE, null=True, related_name="places")
    seat = models.PositiveSmallIntegerField(null=True)
    # Took over from a bot in mid-round, so the seat may be a leaver's too.
    late = models.BooleanField(default=False)
    # None until the table has a result, and for someone who never came to it.
    points = models.PositiveSmallIntegerField(null=True)
    won = models.BooleanField(default=False)
    loners = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "member"], name="one_place_a_round")
        ]

    def __str__(self) -> str:
        return f"place {self.pk}"


class Correction(models.Model):
    """An organizer replaced a result that stood."""

    table = models.ForeignKey(RoundTable, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    old_score = models.JSONField()
    new_score = models.JSONField()
    old_loners = models.JSONField(null=True)
    new_loners = models.JSONField(null=True)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"correction {self.pk}"
