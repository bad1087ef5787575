"""The fixed words of a table. Each is stored, and sent, as its lower-case name."""

from enum import StrEnum, auto


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Status(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    FINISHED = auto()
    CLOSED = auto()


class Visibility(StrEnum):
    PRIVATE = auto()
    PUBLIC = auto()


class By(StrEnum):
    """Who made a move. FALLBACK is the server, for a person or a bot that ran out of time."""

    PERSON = auto()
    BOT = auto()
    FALLBACK = auto()


class StandIn(StrEnum):
    """Why a bot is playing a person's seat."""

    AWAY = auto()
    IDLE = auto()


class Ending(StrEnum):
    """How a match ended. STOPPED is by the operator."""

    FINISHED = auto()
    DESERTED = auto()
    STOPPED = auto()


class NoShow(StrEnum):
    """What a table with a start time does about a person who has not come."""

    WAIT = auto()
    STAND_IN = auto()
