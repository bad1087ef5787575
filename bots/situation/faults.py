"""The error for a position that could not have happened."""


class Impossible(ValueError):
    """Says what is wrong in words for the player, and where it was entered."""

    def __init__(self, message: str, field: str, index: int | None = None) -> None:
        super().__init__(message, field, index)
        self.message = message
        self.field = field
        """The parameter at fault: hand, upcard, seat, dealer, moves, score, rules or received."""
        self.index = index
        """Which of that parameter's cards or moves, from 0, or None for the whole of it."""

    def __str__(self) -> str:
        return self.message
