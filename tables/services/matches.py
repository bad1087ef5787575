"""Beginning a match, dealing its hands, and ending it."""

from dataclasses import replace

from django.utils import timezone

from euchre.seats import team_of
from euchre.shuffle import new_secret
from tables import deadlines, limits, log
from tables.editing import editing
from tables.live import Live
from tables.models import Ending, Level, Match, Seat, Status, Tenure
from tables.refusals import Refusal
from tables.services import seats


def add_entropy(code: str, player_id: int, value: str) -> None:
    if len(value) > limits.ENTROPY_LENGTH or "\0" in value:
        message = f"Entropy can have at most {limits.ENTROPY_LENGTH} characters, and no NUL."
        raise Refusal("bad_message", message)
    with editing(code) as live:
        seat = seats.own_seat(live, player_id)
        if live.in_play:
            raise Refusal("stale", "The match has begun, so its shuffle is settled.")
        seat.entropy = value
        seat.save()
        _begin_if_due(live)


def ask_for_rematch(code: str, player_id: int) -> None:
    """The next match begins when everyone who is still here has asked for it."""
    with editing(code) as live:
        seat = seats.own_seat(live, player_id)
        if live.table.status != Status.FINISHED:
            raise Refusal("stale", "A rematch can be asked for once a match is over.")
        _check_ordinary(live)
        seat.wants_rematch = True
        seat.save()
        _begin_if_due(live)


def _begin_if_due(live: Live) -> None:
    now = live.table.changed_at = timezone.now()
    if (at := deadlines.begins_at(live)) and at <= now:
        begin(live)


def begin(live: Live) -> None:
    _check_ordinary(live)
    advance(live, open_log(live))


def _check_ordinary(live: Live) -> None:
    if live.table.kind:
        raise Refusal("forbidden", "This table is for one match only.")


def open_log(live: Live, score: tuple[int, int] = (0, 0)) -> log.Progress:
    """A new match at this table, with no cards dealt."""
    table = live.table
    for seat in list(live.seats):
        if seat.is_open:
            seats.assign(live, seat, level=Level.MEDIUM)
    match = Match.objects.create(
        table=table,
        rules=table.rules,
        rated=table.rated,
        public=table.is_public,
        kind=table.kind,
        start=list(score) if any(score) else None,
        secret=table.secret,
        entropy=[seat.entropy for seat in live.seats],
    )
    for seat in live.seats:
        seat.entropy, seat.wants_rematch = "", False
    Seat.objects.bulk_update(live.seats, ["entropy", "wants_rematch"])
    table.match, table.status, table.resumed_at = match, Status.PLAYING, match.started_at
    return log.begin(match)


def advance(live: Live, progress: log.Progress) -> None:
    """Bring the table to its next turn, with a new deal if one is needed, or to the match's end."""
    table, game = live.table, progress.game
    assert table.match
    if progress.needs_deal:
        number = len(game.scored)
        _seat_newcomers(live)
        note_tenures(live, table.match, number)
        deal = table.match.shuffle.deal(game.rules, number)
        # After a head start, the dealer follows on from hands that this shuffle did not deal.
        if game.next_dealer is not None:
            deal = replace(deal, dealer=game.next_dealer)
        progress = log.append_deal(progress, deal)
    live.progress, table.score = progress, list(game.score)
    if game.over:
        _finish(live, game.winner)
    deadlines.restart_clock(live, timezone.now())


def _seat_newcomers(live: Live) -> None:
    for seat in list(live.seats):
        if seat.claimant_id is None:
            continue
        if _may_take_over(live, seat.claimant_id):
            seats.assign(live, seat, player_id=seat.claimant_id)
        else:
            seat.claimant = None
            seat.save()


def _may_take_over(live: Live, player_id: int) -> bool:
    """Asked again at the deal, since a block or a ban may have come after the claim."""
    try:
        seats.admit_to(live, player_id)
    except Refusal:
        return False
    return seats.is_connected(live, player_id)


def note_tenures(live: Live, match: Match, number: int) -> None:
    latest = {tenure.position: tenure for tenure in match.tenures.order_by("first_hand")}
    Tenure.objects.bulk_create(
        Tenure(
            match=match,
            position=seat.position,
            player_id=seat.player_id,
            level=seat.level,
            first_hand=number,
        )
        for seat in live.seats
        if not (held := latest.get(seat.position))
        or (held.player_id, held.level) != (seat.player_id, seat.level)
    )


def _finish(live: Live, winner: int | None) -> None:
    table = live.table
    _end_match(live, Ending.FINISHED)
    table.status, table.secret = Status.FINISHED, new_secret()
    table.matches_played += 1
    for seat in live.seats:
        seat.wins += team_of(seat.position) == winner
        seat.stand_in, seat.timeouts = "", 0
    Seat.objects.bulk_update(live.seats, ["wins", "stand_in", "timeouts"])
    _seat_newcomers(live)


def close(live: Live, ending: Ending) -> None:
    if live.in_play:
        for seat in live.people:
            note_leaving(live, seat)
        _end_match(live, ending)
    live.table.status = Status.CLOSED


def note_leaving(live: Live, seat: Seat) -> None:
    tenures = Tenure.objects.filter(match=live.table.match, player=seat.player_id, left_at=None)
    tenures.update(left_at=seat.away_since or timezone.now())


def _end_match(live: Live, ending: Ending) -> None:
    match = live.table.match
    assert match
    match.ending, match.ended_at = ending, timezone.now()
    match.save(update_fields=["ending", "ended_at"])
