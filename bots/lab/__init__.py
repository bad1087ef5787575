"""The laboratory: simulating matches, fitting Medium, and training Hard."""
