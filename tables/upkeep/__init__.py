"""What a web process does by itself: deadlines, outages and dead connections."""
