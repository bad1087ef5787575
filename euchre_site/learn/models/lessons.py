from django.conf import settings
from django.db import models


class LessonProgress(models.Model):
    """A lesson that a player has begun, finished or skipped."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="lessons")
    lesson = models.SlugField(max_length=32, db_index=False)
    # The scene to go on from. It is 0 again once the lesson is finished or skipped.
    scene = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson"], name="one_progress_a_lesson")
        ]

    def __str__(self) -> str:
        return self.lesson
