from django.db import models


class Analysis(models.Model):
    """One position, and its answer once there is one. It does not say who asked."""

    key = models.CharField(primary_key=True, max_length=64)
    query = models.JSONField()
    asked_at = models.DateTimeField(db_index=True)
    # When its task was last sent. That is done again and again while somebody waits for it.
    sent_at = models.DateTimeField()
    # When a worker last showed that it was working on it.
    worked_at = models.DateTimeField(null=True, db_index=True)
    answer = models.JSONField(null=True)
    failed = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [
            models.Index(
                name="analyses_waiting", fields=["sent_at"], condition=models.Q(answer__isnull=True)
            )
        ]

    def __str__(self) -> str:
        return self.key
