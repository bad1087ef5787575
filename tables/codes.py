"""Table codes: digits, because they are the easiest thing to read out over the phone."""

import re
import secrets

CODE_LENGTH = 12


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"


def read_code(typed: str) -> str | None:
    """The code that someone typed, with or without its spaces, or None if it can't be one."""
    digits = re.sub(r"[\s.\-]", "", typed)
    return digits if re.fullmatch(f"[0-9]{{{CODE_LENGTH}}}", digits) else None
