"""Beginning a match, dealing its hands, and ending it."""

from django.utils import timezone

from euchre import Deal
from tables import log
from tables.editing import editing
from tables.live import Live
from tables.models import Level, Match, Status, Tenure, Visibility
from tables.refusals import Refusal
from tables.services import seating


def start(code: str, player_id: int) -> None:
    with editing(code) as live:
        if live.table.host_id != player_id:
            raise Refusal("forbidden", "Only the host can start the match.")
        _begin(live)


def rematch(code: str, player_id: int) -> None:
    with editing(code) as live:
        seating.seat_or_refuse(live, player_id)
        if live.table.status == Status.WAITING:
            raise Refusal("forbidden", "This table has not played a match yet.")
        _begin(live)


def _begin(live: Live) -> None:
    table = live.table
    if table.status == Status.PLAYING:
        raise Refusal("stale", "The match has already begun.")
    for seat in live.seats:
        if seat.is_open:
            seating.assign(live, seat, level=Level.MEDIUM)
    match = Match.objects.create(
        table=table,
        rules=table.rules,
        rated=table.rated,
        public=table.visibility == Visibility.PUBLIC,
    )
    Tenure.objects.bulk_create(
        Tenure(match=match, position=seat.position, player_id=seat.player_id, level=seat.level)
        for seat in live.seats
    )
    table.match, table.status = match, Status.PLAYING
    advance(live, log.begin(match))


def advance(live: Live, progress: log.Progress) -> None:
    """Bring the table to its next turn, with a new deal if one is needed, or to the match's end."""
    now, game = timezone.now(), progress.game
    if progress.needs_deal:
        progress = log.append_deal(progress, Deal.random(game.rules, game.next_dealer))
    live.progress = progress
    live.table.turn_began_at = now
    if game.over:
        live.table.status = Status.FINISHED
        Match.objects.filter(id=progress.match_id).update(finished_at=now)
