"""The site: settings, start-up, and the apps around the tables.

Everything in this package is private. docs/public.md lists what is not.
"""
