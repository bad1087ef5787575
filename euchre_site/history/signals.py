"""How the apps above history take part in its work, without history importing them."""

from django.dispatch import Signal

# These three are sent inside the ledger's transaction, with its lock held. So a receiver's writes
# happen exactly once, and if it raises, nothing is counted.

# A match is being counted. Sent with `match`, `winner` (a team or None), `seats` (the tenures of
# the first deal) and `appearances`, which are not saved yet and which a receiver may fill in.
counting_match = Signal()

# One player's totals are being made again. Sent with `player_id` and all their `appearances`.
recounting_player = Signal()

# Every total is being deleted, before every match is counted again.
clearing_totals = Signal()

# Somebody wants to see a finished match. Sent with `match` and `viewer_id`, which is None for a
# stranger. A receiver raises a `Refusal` to keep it from them.
opening_match = Signal()
