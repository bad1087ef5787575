"""Adds a player's appearances to their tallies and their rows on the boards of wins."""

from collections.abc import Sequence

from euchre_site.history.models import FIGURES, Appearance, Over, Tally
from euchre_site.ratings import services as ratings
from euchre_site.ratings.models import Board, Standing

_Key = tuple[Over, int | None, str]


def add(player_id: int, appearances: Sequence[Appearance]) -> None:
    tallies: dict[_Key, Tally] = {}
    for appearance in appearances:
        for key in _keys(appearance):
            if key not in tallies:
                tallies[key] = _tally(player_id, *key)
            tally = tallies[key]
            tally.played += 1
            tally.won += appearance.credited
            for name in FIGURES:
                setattr(tally, name, getattr(tally, name) + getattr(appearance, name))
    for tally in tallies.values():
        tally.save()
    for board in (Board.WINS, Board.EASY):
        results = [(each.ended_at, each.credited) for each in appearances if each.board == board]
        ratings.add_results(player_id, board, results)


def recount(player_id: int) -> None:
    Tally.objects.filter(player=player_id).delete()
    Standing.objects.filter(player=player_id).exclude(board=Board.RATING).delete()
    add(player_id, list(Appearance.objects.filter(player=player_id)))


def _keys(appearance: Appearance) -> set[_Key]:
    if not appearance.finished:
        return set()
    return {
        (Over.EVERYTHING, None, ""),
        (Over.PARTNER, appearance.partner_id, appearance.partner_level),
        (Over.OPPONENT, appearance.left_id, appearance.left_level),
        (Over.OPPONENT, appearance.right_id, appearance.right_level),
    }


def _tally(player_id: int, over: Over, other_id: int | None, level: str) -> Tally:
    key = {"player_id": player_id, "over": over, "other_id": other_id, "level": level}
    return Tally.objects.filter(**key).first() or Tally(**key)
