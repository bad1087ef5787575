"""What the readers of both file formats share: faults that say where they are."""

import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

# As many as always fit in a file of ours that is small enough to open again.
MAX_HANDS = 1500
_MAX_START = 9999
_TITLE_LENGTH = 128
_NAME_LENGTH = 64
_SEAT_NAMES = ("North", "East", "South", "West")
_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}
_REQUIRED: Any = object()

Kind = TypeVar("Kind")


class BadRecord(ValueError):
    """A file that is not a legal match. The message names its first fault."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Names the place of any fault inside. The innermost place wins."""
    try:
        yield
    except BadRecord:
        raise
    except ValueError as fault:
        raise BadRecord(f"{place}: {fault}") from None


def typed(value: object, kind: type[Kind], what: str) -> Kind:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise ValueError(f"{what} must be {_KINDS[kind]}, not {reprlib.repr(value)}.")
    return value


def field(data: dict[str, Any], name: str, kind: type[Kind], default: Kind = _REQUIRED) -> Kind:
    if data.get(name) is not None:
        return typed(data[name], kind, name)
    if default is _REQUIRED:
        raise ValueError(f"{name} is missing.")
    return default


def list_of_hands(data: dict[str, Any], name: str) -> list[Any]:
    hands: list[Any] = field(data, name, list)
    if not 1 <= len(hands) <= MAX_HANDS:
        raise ValueError(f"{name} must list from 1 to {MAX_HANDS} hands, not {len(hands)}.")
    return hands


def score_pair(data: dict[str, Any], name: str) -> tuple[int, int] | None:
    match field(data, name, list, []):
        case []:
            return None
        case [ours, theirs] if all(type(n) is int and 0 <= n < 10**9 for n in (ours, theirs)):
            return ours, theirs
    raise ValueError(f"{name} must be two scores, not {reprlib.repr(data[name])}.")


def starting_score(data: dict[str, Any], name: str) -> tuple[int, int]:
    score = score_pair(data, name) or (0, 0)
    if max(score) > _MAX_START:
        raise ValueError(f"{name} can be at most {_MAX_START} a side, not {max(score)}.")
    return score


def check_score(stated: tuple[int, int] | None, real: tuple[int, int]) -> None:
    if stated not in (None, real):
        assert stated
        raise ValueError(
            f"the file says {stated[0]}-{stated[1]}, but the cards come to {real[0]}-{real[1]}."
        )


def seat_name(name: object, seat: int) -> str:
    return _label(name, _NAME_LENGTH) or _SEAT_NAMES[seat]


def title(data: dict[str, Any]) -> str:
    return _label(data.get("title"), _TITLE_LENGTH)


def date(data: dict[str, Any]) -> str:
    return _label(data.get("date"), _NAME_LENGTH)


def _label(value: object, length: int) -> str:
    """Text from a file, less what could be neither stored nor shown. No match is refused for it."""
    text = value[:length] if isinstance(value, str) else ""
    return "".join(
        char for char in text if char >= " " and not "\ud800" <= char <= "\udfff"
    ).strip()
