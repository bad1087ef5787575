from django.db import models

from euchre_site.clubs.models.club import Club


class Season(models.Model):
    """Adds up the club's nights between two days, in the club's zone."""

    class Method(models.TextChoices):
        TOTAL = "total"
        AVERAGE = "average"
        BEST = "best"
        PLACES = "places"

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=60)
    first_day = models.DateField()
    last_day = models.DateField(null=True, blank=True)
    method = models.CharField(max_length=7, choices=Method, default=Method.TOTAL)
    # The least number of nights for an average, or how many of the best count.
    nights = models.PositiveSmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.club_id}/seasons/{self.pk or 'all'}/"
