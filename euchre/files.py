"""Opens a match in either format that we read."""

import json
import re

from euchre import egn
from euchre.record import BadRecord, Record

__all__ = ["read"]

MAX_BYTES = 5 * 1024 * 1024
# A byte for the layout, and then the tag of one of a protocol buffer's first fields.
_BINARY_EGN = re.compile(rb"[\x00\x01][\x0a\x12\x1a]")
_HISTORY_HEADER = re.compile(r"ended\W+result\W+us\W+them\b")
_ONE_MATCH = "Download the record from one match's score sheet, and open that."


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
        _refuse_lookalike(content)
        raise BadRecord(f"The file is not JSON, as records and EGN are: {fault}.") from None
    if isinstance(data, dict) and data.get("fileType") == "Euchre Match Notation":
        raise BadRecord(
            "The file is Euchre Match Notation (.emn), which holds a series of games. "
            "Save one game from it as an .egn file, and open that."
        )
    if isinstance(data, dict) and ("fileType" in data or "deals" in data):
        return egn.read(data)
    if isinstance(data, dict) and "format" in data:
        return Record.parse(data)
    if isinstance(data, dict) and {"player", "matches"} <= data.keys():
        raise BadRecord(f"The file is the download of all your data. {_ONE_MATCH}")
    raise BadRecord("The file is neither a match record nor Euchre Game Notation.")


def _refuse_lookalike(content: bytes) -> None:
    """Name a file that is not JSON, if it is one that a player might well take for a match."""
    if _BINARY_EGN.match(content):
        raise BadRecord(
            "The file is binary Euchre Game Notation (.egnb). "
            "Save it as an .egn file in the program that made it, and open that."
        )
    if _HISTORY_HEADER.search(_text(content)[:500]):
        raise BadRecord(
            f"The file is a spreadsheet (CSV) of results, with no cards in it. {_ONE_MATCH}"
        )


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
