from django.dispatch import Signal

# Sent with `player_id` and `online`, by one web process, in a thread that may use the database.
presence_changed = Signal()
