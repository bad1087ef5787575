"""A player's page, which draws on their history, their rating and their reviews."""
