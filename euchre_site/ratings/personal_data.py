"""A player's rating and leaderboard rows. History exports the results that they come from."""

from euchre_site.accounts.personal_data import PlayerKey, register
from euchre_site.ratings.models import Rating, RatingStep, Standing

register(
    # A guest has no rating. A deleted player's is needed for a rated match that is still to count.
    PlayerKey(Rating, "player", on_merge="leave", on_erase="keep"),
    PlayerKey(RatingStep, "player", on_merge="leave", on_erase="keep"),
    # On a merge, history recounts both players and `receivers` makes these again.
    PlayerKey(Standing, "player", on_merge="custom", on_erase="delete"),
)
