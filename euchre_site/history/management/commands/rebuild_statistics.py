from typing import Any

from django.core.management.base import BaseCommand

from euchre_site.history import ledger, rebuild
from tables.models import PendingResult


class Command(BaseCommand):
    help = "Work out every rating, leaderboard and statistic again from the match log."

    def handle(self, *args: Any, **options: Any) -> None:
        rebuild.run()
        if aside := PendingResult.objects.filter(consumer=ledger.CONSUMER, failures__gt=0).count():
            self.stdout.write(f"Counted again, but for {aside} set aside. The admin lists them.")
        else:
            self.stdout.write("Every match is counted again.")
