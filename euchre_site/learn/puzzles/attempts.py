"""Counts a player's first answer to a puzzle, and no later one."""

from django.db import transaction

from bots.puzzles import Puzzle
from euchre_site.accounts.locks import lock_players
from euchre_site.accounts.models import Player
from euchre_site.learn.models import PuzzleAttempt, PuzzleRating
from euchre_site.learn.puzzles import rating
from euchre_site.ratings.engine import Skill


@transaction.atomic
def record(player: Player, puzzle: Puzzle, move: str) -> PuzzleAttempt:
    """The attempt that counts, which is an earlier one if there is one."""
    # One player's attempts go in one at a time, since each is rated from the one before.
    lock_players(player.pk)
    if earlier := player.puzzle_attempts.filter(puzzle=puzzle.id).first():
        return earlier
    rated, _ = PuzzleRating.objects.select_for_update().get_or_create(
        puzzle=puzzle.id, defaults=rating.starting_skill(puzzle)._asdict()
    )
    attempt = PuzzleAttempt(
        player=player,
        puzzle=puzzle.id,
        move=move,
        solved=move in puzzle.answers,
        puzzle_mu=rated.mu,
        puzzle_sigma=rated.sigma,
    )
    rated.mu, rated.sigma = _rate(attempt, after=player.puzzle_attempts.order_by("pk").last())
    rated.save()
    attempt.save()
    return attempt


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    """The account takes the guest's attempts at puzzles that are new to it, and is rated again."""
    lock_players(account.pk)
    new = guest.puzzle_attempts.exclude(puzzle__in=account.puzzle_attempts.values("puzzle"))
    if not new.update(player=account):
        return
    attempts = list(account.puzzle_attempts.order_by("pk"))
    for before, attempt in zip([None, *attempts], attempts, strict=False):
        _rate(attempt, after=before)
    PuzzleAttempt.objects.bulk_update(attempts, ["mu", "sigma", "change", "streak"], batch_size=200)


def _rate(attempt: PuzzleAttempt, after: PuzzleAttempt | None) -> Skill:
    """Fills in where the attempt leaves its player, and gives the puzzle's new skill."""
    before = Skill(after.mu, after.sigma) if after else rating.NEWCOMER
    posed = Skill(attempt.puzzle_mu, attempt.puzzle_sigma)
    (attempt.mu, attempt.sigma), puzzle = rating.rate(before, posed, solved=attempt.solved)
    attempt.change = round(attempt.mu) - round(before.mu)
    attempt.streak = (after.streak if after else 0) + 1 if attempt.solved else 0
    return puzzle
