"""The one way in which the server says no, on the socket and over HTTP alike."""

from typing import Literal

Code = Literal[
    "bad_message",
    "forbidden",
    "illegal",
    "not_found",
    "not_your_turn",
    "rate_limited",
    "seat_taken",
    "stale",
    "unavailable",
]


class Refusal(Exception):
    """Nothing was changed. The code is for programs, and the message for people."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


def no_such_table() -> Refusal:
    return Refusal("not_found", "There is no table with this code. It may have closed.")


def unavailable() -> Refusal:
    """What a client is told when the database is away."""
    return Refusal("unavailable", "The server can't reach its database. Try again in a moment.")
