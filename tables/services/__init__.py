"""What the site and the bots ask of tables. `tables/__init__.pyi` lists it."""
