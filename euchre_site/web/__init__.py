"""What the pages and API routes of every app share. It imports no app."""
