"""Players, whether guests or members, and how a request proves who sent it."""
