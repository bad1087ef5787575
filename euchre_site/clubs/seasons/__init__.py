"""A club's seasons, and their pages and exports."""
