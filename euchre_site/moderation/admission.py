"""The site's answer to the tables' question of who may sit."""

from euchre_site.accounts.models import Player
from tables.refusals import Refusal


def check(player_id: int, others: list[int], *, rated: bool) -> None:
    if not Player.objects.filter(pk=player_id, is_active=True).exists():
        raise Refusal("forbidden", "You have been banned from this site.")
