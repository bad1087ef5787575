from typing import Any

from django.core.management.base import BaseCommand

from euchre_site.history import ledger


class Command(BaseCommand):
    help = "Work out every rating, leaderboard and statistic again from the match log."

    def handle(self, *args: Any, **options: Any) -> None:
        ledger.rebuild()
        self.stdout.write("Every match is counted again.")
