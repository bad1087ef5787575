"""Opens a match in either format that we read."""

import json

from euchre import egn
from euchre.record import BadRecord, Record

__all__ = ["read"]

MAX_BYTES = 5 * 1024 * 1024


def read(content: bytes) -> Record:
    """Replay a match record or a file of Euchre Game Notation, or raise BadRecord."""
    if len(content) > MAX_BYTES:
        raise BadRecord("The file is over 5 MB, which is far more than any match takes.")
    if not content.strip():
        raise BadRecord("The file is empty.")
    try:
        data = json.loads(_text(content), parse_float=_number)
    except RecursionError:
        raise BadRecord("The file is nested too deeply to be a match.") from None
    except ValueError as fault:
        raise BadRecord(f"The file is not JSON, as records and EGN are: {fault}.") from None
    if isinstance(data, dict) and ("fileType" in data or "deals" in data):
        return egn.read(data)
    if isinstance(data, dict) and "format" in data:
        return Record.parse(data)
    raise BadRecord("The file is neither a match record nor Euchre Game Notation.")


def _number(text: str) -> float:
    """In JSON, 10.0 is as whole a number as 10."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _text(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        # What Notepad once saved as "ANSI". Only names can hold anything but ASCII.
        return content.decode("cp1252", errors="replace")
