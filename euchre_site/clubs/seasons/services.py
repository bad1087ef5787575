"""Makes and changes a season. Neither touches a night or a score."""

from typing import Any

from django.db import transaction

from euchre_site.clubs import access
from euchre_site.clubs.models import Member, Season
from euchre_site.clubs.seasons import selectors
from tables.infra.refusals import Refusal

MAX_SEASONS = 200


@transaction.atomic
def save(organizer: Member, season_id: int | None, fields: dict[str, Any]) -> Season:
    """With no id it is a new one, unless this very season is there already from a double tap."""
    club = access.lock(access.check_organizer(organizer).club_id)
    if season_id is None:
        if same := club.seasons.filter(**fields).first():
            return same
        if club.seasons.count() >= MAX_SEASONS:
            raise Refusal("illegal", f"A club can have {MAX_SEASONS} seasons. Delete one first.")
    season = Season(club=club) if season_id is None else selectors.find(club, season_id)
    if club.seasons.filter(name__iexact=fields["name"]).exclude(pk=season.pk).exists():
        raise Refusal("illegal", "The club already has a season of that name.")
    for name, value in fields.items():
        setattr(season, name, value)
    season.save()
    return season


@transaction.atomic
def delete(organizer: Member, season_id: int) -> None:
    club = access.lock(access.check_organizer(organizer).club_id)
    club.seasons.filter(pk=season_id).delete()
