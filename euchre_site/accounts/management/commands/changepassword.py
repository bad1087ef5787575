import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword

from euchre_site.accounts import services
from euchre_site.accounts.models import Player


class Command(changepassword.Command):
    help = "Set a player's password, and end their tokens and sessions."

    def handle(self, *args: Any, **options: Any) -> str | None:
        done = super().handle(*args, **options)
        services.end_access(Player.objects.get(username=options["username"] or getpass.getuser()))
        return done
