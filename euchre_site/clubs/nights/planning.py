"""Making a night, changing it and calling it off."""

from typing import Any

from django.utils import timezone
from limits import parse

from euchre import Rules
from euchre_site.clubs import access
from euchre_site.clubs.models import Member, Night
from euchre_site.clubs.nights import settling
from euchre_site.clubs.nights.locking import locked_by
from tables.infra import limits, text
from tables.infra.refusals import Refusal

MAX_ROUNDS = 30
MAX_BELL_MINUTES = 180
MAX_BREAK_MINUTES = 60
NAME_LENGTH = 60
YEARS = range(2000, 2101)
USUAL_RULES = {"hands": 8}
NEW_NIGHTS = parse("100/day")


def create(organizer: Member, **fields: Any) -> Night:
    access.check_organizer(organizer)
    night = Night(club=organizer.club, **{"rules": USUAL_RULES} | fields)
    _clean(night)
    _check_may_open(night)
    message = f"You can make {NEW_NIGHTS.amount} nights a day."
    limits.spend(NEW_NIGHTS, "nights", organizer.player_id, message=message)
    night.save()
    return night


def change(organizer: Member | None, night: Night, **fields: Any) -> Night:
    """It holds from the next round. One more round brings a finished night back into play."""
    with locked_by(organizer, night) as night:
        if night.status == Night.Status.CANCELED:
            raise Refusal("stale", "This night has been canceled.")
        fields = {name: value for name, value in fields.items() if value != getattr(night, name)}
        planned, begun = night.round_count, night.rounds.count()
        for name, value in fields.items():
            setattr(night, name, value)
        _clean(night)
        if "open_to_all" in fields:
            _check_may_open(night)
        if begun and "mode" in fields:
            raise Refusal("stale", "This night has begun, so how it is played can't change.")
        if night.round_count < begun:
            raise Refusal("stale", f"Round {begun} has begun, so the night can't have fewer.")
        if "starts_at" in fields:
            night.reminded_at = None
        if night.status == Night.Status.FINISHED and night.round_count > planned:
            night.status, night.active_at = Night.Status.PLAYING, timezone.now()
        night.held_up = ""
        night.save()
        settling.settle(night)
        return night


def cancel(organizer: Member | None, night: Night) -> None:
    with locked_by(organizer, night) as night:
        if night.status in (Night.Status.PLAYING, Night.Status.FINISHED):
            raise Refusal("stale", "This night has begun, so it can be finished but not canceled.")
        settling.end_night(night)


def _clean(night: Night) -> None:
    night.name = night.name.strip() and text.one_line(night.name, "A night's name", NAME_LENGTH)
    for name, kinds in ("mode", Night.Mode), ("movement", Night.Movement), ("extras", Night.Extras):
        if getattr(night, name) not in kinds.values:
            raise Refusal("bad_message", f"{name} must be {' or '.join(kinds.values)}.")
    if not 1 <= night.round_count <= MAX_ROUNDS:
        raise Refusal("bad_message", f"A night has from 1 to {MAX_ROUNDS} rounds.")
    if night.bell_minutes is not None and not 1 <= night.bell_minutes <= MAX_BELL_MINUTES:
        raise Refusal("bad_message", f"The bell rings after 1 to {MAX_BELL_MINUTES} minutes.")
    if night.break_minutes is not None and not 0 <= night.break_minutes <= MAX_BREAK_MINUTES:
        raise Refusal("bad_message", f"A break lasts at most {MAX_BREAK_MINUTES} minutes.")
    if night.starts_at.year not in YEARS:
        raise Refusal("bad_message", f"A night starts in a year from {YEARS[0]} to {YEARS[-1]}.")
    if night.mode == Night.Mode.CARDS and night.extras == Night.Extras.BOTS:
        raise Refusal("bad_message", "Bots can't hold real cards, so extra players have to rest.")
    try:
        night.rules = Rules.parse(night.rules).to_json()
    except ValueError as fault:
        raise Refusal("bad_message", str(fault)) from None


def _check_may_open(night: Night) -> None:
    if night.open_to_all and not night.club.listed:
        raise Refusal("bad_message", "Only a listed club can open a night to all.")
