"""What people type is kept exactly, or refused with the reason. It is never altered."""

import unicodedata

from tables.infra.refusals import Refusal

# Control codes, halves of a character, and line or paragraph breaks.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


def one_line(text: str, what: str, limit: int) -> str:
    text = text.strip()
    if len(text) > limit:
        raise Refusal("bad_message", f"{what} can have at most {limit} characters.")
    kinds = {unicodedata.category(character) for character in text}
    if kinds & _UNPRINTABLE:
        raise Refusal("bad_message", f"{what} must be one line, without control characters.")
    if kinds <= {"Cf", "Zs"}:
        raise Refusal("bad_message", f"{what} can't be empty.")
    return text
