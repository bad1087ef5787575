"""Events for the packages above. Each is sent after its commit, and may be sent twice or lost,
so a receiver only enqueues a task that is safe to repeat."""

from django.dispatch import Signal

# Bots have to move. Sent with `turns`, the `TurnId`s that may share a task, and `paced`, which is
# true if no person is waiting. A paced turn comes alone.
turn_began = Signal()

# The person on turn wants advice. Sent with `turn`, a `TurnId`.
hint_asked = Signal()

# Played to its end, or given up. Sent with `match_id`.
match_ended = Signal()

# Somebody at a private table waits for a player who has no socket there: it is that player's turn,
# or a rematch has been asked for. Sent once an absence, with `code` and `player_id`.
player_awaited = Signal()
