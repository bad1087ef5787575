"""Works out every statistic and rating again from the log, while play goes on.

Nothing is cleared first. Each match's rows are replaced in a transaction of their own, and then
each player's totals. So every page is whole at every moment, and the work can stop anywhere.
"""

from django.db.models import Exists, OuterRef

import tables
from euchre_site.accounts.models import Player
from euchre_site.history import ledger, totals
from euchre_site.history.models import Appearance, Counting
from tables.infra.pacing import then_rest
from tables.models import Match


def run() -> None:
    _read_counted_matches_again()
    _count_missing_matches()
    played = Exists(Appearance.objects.filter(player=OuterRef("pk")))
    for player_id in Player.objects.filter(played, gone=False).values_list("pk", flat=True):
        _recount(player_id)


def _read_counted_matches_again() -> None:
    """In the order of counting, on which ratings depend, and on into those counted meanwhile."""
    countings, last = Counting.objects.select_related("match").order_by("pk"), 0
    while True:
        counting = countings.filter(pk__gt=last).first()
        if counting is None:
            # A match that is being counted just now may have read ratings that were since replaced.
            with ledger.locked():
                if not countings.filter(pk__gt=last).exists():
                    return
            continue
        last = counting.pk
        with tables.set_aside_on_failure(ledger.CONSUMER, counting.match):
            log = tables.replay(counting.match)
            with then_rest(), ledger.locked():
                tables.acknowledge_result(ledger.CONSUMER, counting.match)
                ledger.write_appearances(counting, log)


def _count_missing_matches() -> None:
    """Those that wait to be counted, and those that were set aside."""
    for match in Match.objects.filter(ledger.COUNTABLE, counting=None).order_by("ended_at", "id"):
        with tables.set_aside_on_failure(ledger.CONSUMER, match):
            log = tables.replay(match)
            with then_rest(), ledger.locked():
                tables.acknowledge_result(ledger.CONSUMER, match)
                ledger.count(match, log)


def _recount(player_id: int) -> None:
    """The rows are loaded before the lock is taken, and again only if they have changed since."""
    rows = totals.appearances_of(player_id)
    loaded = list(rows.all())
    seen = [(row.pk, row.partner_id, row.left_id, row.right_id) for row in loaded]
    with then_rest(), ledger.locked():
        unchanged = seen == list(rows.values_list("pk", "partner", "left", "right"))
        totals.recount(player_id, loaded if unchanged else list(rows))
