"""The site: settings, start-up, and the apps around the tables."""
