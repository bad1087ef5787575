"""Table codes: digits, because they are the easiest thing to read out over the phone."""

import re
import secrets

LENGTH = 12


def new_code() -> str:
    return f"{secrets.randbelow(10**LENGTH):0{LENGTH}}"


def read_code(typed: str) -> str | None:
    """The code that someone typed, with or without its spaces, or None if it can't be one."""
    digits = re.sub(r"[\s.\-]", "", typed)
    return digits if re.fullmatch(f"[0-9]{{{LENGTH}}}", digits) else None
