"""Django's Postgres backend, with a deadline on every wait."""
