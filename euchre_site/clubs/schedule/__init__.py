"""Planning nights: weekly ones, calendar files and reminders."""
