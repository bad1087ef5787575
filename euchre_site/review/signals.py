"""What the apps above this one can connect to."""

from django.dispatch import Signal

# Sent with `review_id`, once, by the worker that has just stored the review.
review_finished = Signal()
