"""Live play: tables, seats, the move log, and the socket that shows them."""
