"""What people type is kept exactly, or refused with the reason. It is never altered."""

import regex

from tables.infra.refusals import Refusal

# Control codes, halves of a character, and line or paragraph breaks.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]")
# Unicode counts the last three as symbols, though they draw nothing: the empty Braille cell, the
# place of a missing object, and the null notehead.
BLANK = regex.compile(
    r"[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\U0001d159]"
)


def is_blank(text: str) -> bool:
    """Whether there is nothing to see, but for accents with no letter under them."""
    return not regex.search(r"\P{M}", BLANK.sub("", text))


def one_line(text: str, what: str, limit: int) -> str:
    text = text.strip()
    if len(text) > limit:
        raise Refusal("bad_message", f"{what} can have at most {limit} characters.")
    if _UNPRINTABLE.search(text):
        raise Refusal("bad_message", f"{what} must be one line, without control characters.")
    if is_blank(text):
        raise Refusal("bad_message", f"{what} can't be empty.")
    return text
