"""`euchre manage`: Django's commands, with a line in place of a traceback for the operator's."""

from collections.abc import Sequence

import django
from django.conf import settings
from django.core.management import execute_from_command_line

from euchre_site.startup import schema, services
from euchre_site.startup.environment import BadSetting
from euchre_site.startup.schema import Schema

_NEED_THE_SITE = ("changepassword", "createsuperuser", "rebuild_statistics")


def manage(arguments: Sequence[str]) -> None:
    asks_for_help = not arguments or {"-h", "--help"} & set(arguments)
    command = None if asks_for_help else arguments[0]
    if command == "sendtestemail":
        _send_test_mail(arguments)
        return
    if command in _NEED_THE_SITE:
        django.setup()
        services.check_database()
        schema.refuse(Schema.EMPTY, Schema.EARLIER, Schema.LATER)
    _run(arguments)


def _send_test_mail(arguments: Sequence[str]) -> None:
    if not settings.SENDS_EMAIL:
        raise BadSetting("EMAIL_URL is not set, so no mail is sent.")
    # The outbox would hide a fault from the exit status, and give a slow server only 3 s.
    settings.EMAIL_BACKEND = settings.EMAIL_DELIVERY_BACKEND
    try:
        _run(arguments)
    except OSError as fault:
        raise BadSetting(f"EMAIL_URL: the mail did not go: {fault}") from None


def _run(arguments: Sequence[str]) -> None:
    execute_from_command_line(["euchre manage", *arguments])
