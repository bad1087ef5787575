"""Reports to the operator."""

from django.db.models import QuerySet
from django.utils import timezone
from limits import RateLimitItemPerHour

import tables
from euchre_site.moderation.blocks import other_player
from euchre_site.moderation.models import Report
from tables.infra import limits
from tables.infra.refusals import no_such_table
from tables.models import ChatLine, Table

REASON_LENGTH = 1000
REPORTS_A_PLAYER = RateLimitItemPerHour(20)
_LINES_KEPT = 50


def make(reporter_id: int, player_id: int, reason: str, code: str | None = None) -> Report:
    """Sending the same report again, while it is open and nothing more was said, adds nothing."""
    player = other_player(reporter_id, player_id, "report")
    table = _table(code) if code else None
    lines = ChatLine.objects.filter(table=table, player=player).order_by("-id")[:_LINES_KEPT]
    chat = [{"at": f"{line.said_at:%Y-%m-%d %H:%M:%S}", "text": line.text} for line in lines][::-1]
    facts = {"reporter_id": reporter_id, "player": player, "table": table, "reason": reason}
    for earlier in Report.objects.filter(**facts, resolved_at=None):
        if earlier.chat == chat:
            return earlier
    message = f"You can send {REPORTS_A_PLAYER.amount} reports an hour. Try again later."
    limits.spend(REPORTS_A_PLAYER, "reports", reporter_id, message=message)
    return Report.objects.create(**facts, name=player.name, chat=chat)


def _table(code: str) -> Table:
    """Closed ones count, since a table may close while the report is being written."""
    if table := Table.objects.filter(code=tables.read_code(code) or "").first():
        return table
    raise no_such_table()


def resolve(reports: QuerySet[Report], operator_id: int | None) -> int:
    still_open = reports.filter(resolved_at=None)
    return still_open.update(resolved_at=timezone.now(), resolved_by=operator_id)
