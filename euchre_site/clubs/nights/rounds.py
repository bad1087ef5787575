"""What an organizer does to set a night's pace."""

from django.utils import timezone

import tables
from euchre_site.clubs.models import Member, Night, Round, RoundTable
from euchre_site.clubs.nights import changes, results, seats, selectors, settling
from euchre_site.clubs.nights.locking import check_not_over, check_runs, locked, locked_by
from tables.infra.refusals import Refusal


def start(organizer: Member | None, night: Night, number: int) -> tuple[Round, bool]:
    """The round, and whether this call seated it."""
    check_runs(organizer, night)
    results.catch_up(night)
    with locked(night) as night:
        if started := night.rounds.filter(number=number).first():
            return started, False
        check_not_over(night)
        _check_is_next(night, number)
        return seats.open_round(night, number), True


def _check_is_next(night: Night, number: int) -> None:
    latest = selectors.latest_round(night)
    if latest and not latest.finished_at:
        waiting = [str(table.number) for table in latest.tables.filter(score__isnull=True)]
        where = f"table{'s' * (len(waiting) > 1)} {', '.join(waiting)}"
        raise Refusal("stale", f"Round {latest.number} is not finished: no score yet at {where}.")
    following = latest.number + 1 if latest else 1
    if number != following:
        raise Refusal("stale", f"Round {following} is next.")


def seat_again(organizer: Member | None, night: Night, number: int) -> None:
    """With real cards no bot can stand in for someone who was checked in and is not there."""
    with locked_by(organizer, night) as night:
        check_not_over(night)
        if night.mode != Night.Mode.CARDS:
            raise Refusal("illegal", "Online, a bot stands in for whoever is missing.")
        latest = selectors.latest_round(night)
        if not latest or latest.number != number:
            raise Refusal("stale", f"Round {number} is not in play.")
        if any(table.has_entry for table in latest.tables.all()):
            raise Refusal("stale", f"Round {number} has a score already, so its seats stay.")
        latest.delete()
        seats.open_round(night, number)


def ring_bell(organizer: Member | None, night: Night, number: int | None = None) -> None:
    """With the round's `number`, a tap that comes late can't cut the next round short."""
    with locked_by(organizer, night) as night:
        latest = selectors.latest_round(night)
        if not latest or latest.finished_at or number not in (None, latest.number):
            raise Refusal("stale", "That round is not in play, so there is no bell to ring.")
        ring(night, latest)


def ring(night: Night, round: Round) -> None:
    """Each table stops when its hand is scored. The caller holds the lock."""
    if round.bell_rung:
        return
    now = timezone.now()
    round.bell_at, round.bell_rung = min(round.bell_at or now, now), True
    round.save(update_fields=["bell_at", "bell_rung"])
    for table in selectors.tables_in_play(night):
        tables.end_after_hand(table.code)
    settling.write_off_unplayed(night)
    changes.announce(night)


def end_table(organizer: Member | None, night: Night, table: RoundTable) -> None:
    """Its match is finished at the last scored hand."""
    with locked_by(organizer, night) as night:
        if table.round.night_id != night.pk:
            raise Refusal("not_found", "This night has no such table.")
        if not table.code:
            raise Refusal("illegal", "A table with real cards ends when its score is entered.")
        if selectors.tables_in_play(night).filter(pk=table.pk).exists():
            tables.end_now(table.code)
    results.catch_up(night)


def finish(organizer: Member | None, night: Night) -> None:
    """End the night now, with the standings as they are."""
    with locked_by(organizer, night) as night:
        if night.status == Night.Status.WAITING:
            raise Refusal("stale", "This night has not begun. You can cancel it instead.")
        settling.end_night(night)
    results.catch_up(night)
