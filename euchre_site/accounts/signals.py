"""Events for the apps that keep something open on a session's or a token's behalf.

A `credential` is the digest of a session's key or of a token.
"""

from django.dispatch import Signal

# Sent with `player_id` and `credential`, which is None if all of the player's have ended.
access_ended = Signal()

# A session has a new key. Sent with `player_id`, `credential` and `new_credential`.
access_renewed = Signal()
