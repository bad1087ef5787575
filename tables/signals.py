"""Events for the packages above. Each is sent after its commit, and may be sent twice or lost,
so a receiver only enqueues a task that is safe to repeat."""

from django.dispatch import Signal

# A bot has to move. Sent with `turn`, a `TurnId`, and `paced`, which is true if no person is
# waiting for it.
turn_began = Signal()

# The person on turn wants advice. Sent with `turn`, a `TurnId`.
hint_asked = Signal()

# Played to its end, or given up. Sent with `match_id`.
match_ended = Signal()
