"""How the apps above history take part in its work, without history importing them."""

from django.dispatch import Signal

# These three are sent inside the ledger's transaction, with its lock held. So if a receiver
# raises, nothing is counted.

# A match is being read, for the first time or again. Sent with its `counting`, `log`, `seats` (the
# tenures of the first deal) and `appearances`, which are not saved yet and which a receiver may
# fill in. A receiver replaces what it stored for this match before, and adds to no total.
reading_match = Signal()

# A match has been read for the first time, and goes into the totals. Sent with its `counting` and
# `appearances`.
match_counted = Signal()

# One player's totals are being made again. Sent with `player_id` and all their `appearances`.
recounting_player = Signal()

# Somebody wants to see a finished match. Sent with `match` and `viewer_id`, which is None for a
# stranger. A receiver raises a `Refusal` to keep it from them.
opening_match = Signal()
