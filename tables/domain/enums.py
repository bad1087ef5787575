"""The fixed words of a table. Each is stored, and sent, as its lower-case name."""

from enum import StrEnum, auto


class Choices(StrEnum):
    @classmethod
    def values(cls) -> list[str]:
        return [member.value for member in cls]

    @classmethod
    def choices(cls) -> list[tuple[str, str]]:
        """For a model or a form: ("easy", "Easy") and so on."""
        return [(value, value.title()) for value in cls.values()]


class Level(Choices):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Status(Choices):
    WAITING = auto()
    PLAYING = auto()
    FINISHED = auto()
    CLOSED = auto()


class Visibility(Choices):
    PRIVATE = auto()
    PUBLIC = auto()


class By(Choices):
    """Who made a move. FALLBACK is the server, for a person or a bot that ran out of time."""

    PERSON = auto()
    BOT = auto()
    FALLBACK = auto()


class StandIn(Choices):
    """Why a bot is playing a person's seat."""

    AWAY = auto()
    IDLE = auto()


class Ending(Choices):
    """How a match ended. STOPPED is by the operator."""

    FINISHED = auto()
    DESERTED = auto()
    STOPPED = auto()


class NoShow(Choices):
    """What a table with a start time does about a person who has not come."""

    WAIT = auto()
    STAND_IN = auto()
    """Gives them a minute more."""
    START = auto()
    """The start time is the latest: it begins then with stand-ins, or once everyone is there."""
