"""How the parts of a club hear of each other. Each is sent inside the transaction."""

from django.dispatch import Signal

# Someone has left, been removed or been deleted. Sent with `member`, whose status is the new one.
member_gone = Signal()

# The operator or an organizer has closed it. Sent with `club`.
club_closed = Signal()
