"""Real servers, real services and an outside client, for tests to drive."""
