"""Finds the names in a list that was typed, or pasted from a spreadsheet or an email. Pure.

No line is dropped silently: one that gives no name, or that could be read two ways, has a note.
"""

import csv
import unicodedata
from dataclasses import dataclass

import regex

from euchre_site.clubs.roster import wording

MAX_CHARACTERS = 100_000
MAX_LINES = 600
MAX_LINE_LENGTH = 20_000

_UNSEEN = regex.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACES = regex.compile(r"(?:[^\S\t]|[\p{Cc}--\t])+", regex.V1)
# A spreadsheet puts quotes around a cell that has a line break in it, such as an address.
_QUOTED_CELL = regex.compile(r'(?<![^\t,;\r\n])"(?:[^"]|""){0,300}"(?![^\t,;\r\n])')
# In an email's "To" line, each person ends with an address in angle brackets.
_BETWEEN_RECIPIENTS = regex.compile(r"(?<=@[^\s<>]{1,100}>) ?[,;] ?")
# An email program may fold that line in the middle of a name.
_FOLD_IN_A_NAME = regex.compile(r"(?<=>[,;] [^@<>\r\n]{1,60})\r?\n(?=[^@<>:\r\n]{0,60}<)")
_AFTER_AN_ADDRESS = regex.compile(
    r"(?<=@[\w.-]{1,100}[>)\]]) ?[,;]? ?(?=[^@]{1,200}@)|(?<=@[\w.-]{1,100})[,;] (?=[^@]{1,200}@)"
)
_NUMBER = regex.compile(r"(?:^|[,;]?[\t ]{1,20})\d{1,3}[.)][\t ]?(?=\p{L})")
_WIDE_GAP = regex.compile(r"(?<=\w) {3,}(?=\w)")


class Unreadable(ValueError):
    pass


@dataclass(frozen=True)
class Entry:
    # Empty if the line is left out.
    name: str
    pasted: str
    note: str = ""


@dataclass(frozen=True)
class _Header:
    delimiter: str
    # The columns that make up a name, in the order in which it is said.
    columns: tuple[int, ...]


def parse(text: str) -> list[Entry]:
    lines = _lines(text)
    start, header = _find_header(lines)
    entries = [
        Entry("", _shown(line), "Left out: it looks like a heading.") for line in lines[:start]
    ]
    for line in lines[start:]:
        for part in [line] if header and header.delimiter else _side_by_side(line):
            found = _under_header(part, header) if header else _without_header(part)
            entries += [Entry(name, _shown(part), note) for name, note in found]
    _check_count(len(entries))
    return entries


def _lines(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(f"The list can have at most {MAX_CHARACTERS:,} characters.")
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    text = _FOLD_IN_A_NAME.sub(" ", text)
    # Columns that were lined up with the space bar.
    if not regex.search(r"[\t,;|]", text):
        text = _WIDE_GAP.sub("\t", text)
    lines = [
        _SPACES.sub(" ", part).strip(" ")
        for line in _UNSEEN.sub("", unicodedata.normalize("NFC", text)).splitlines()
        for part in _BETWEEN_RECIPIENTS.split(line)
    ]
    lines = [line for line in lines if line.strip(' \t,;|"')]
    if not lines:
        raise Unreadable("Type or paste at least one name.")
    _check_count(len(lines))
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise Unreadable(f"Line {number} has more than {MAX_LINE_LENGTH:,} characters.")
    return lines


def _side_by_side(line: str) -> list[str]:
    """A line may hold several people, each with a number or an email address of their own."""
    if _NUMBER.match(line) and len(parts := _NUMBER.split(line)[1:]) > 1:
        return parts
    return [line] if "\t" in line or wording.is_chatter(line) else _AFTER_AN_ADDRESS.split(line)


def _check_count(count: int) -> None:
    if count > MAX_LINES:
        raise Unreadable(
            f"The list has {count:,} lines or names, and can have at most {MAX_LINES}."
        )


def _shown(line: str) -> str:
    return regex.sub(r" ?\t[\t ]*", " · ", line.strip())[:200]


def _delimiter(line: str) -> str:
    return next((each for each in "\t|;" if each in line), ",")


def _cells(line: str, delimiter: str) -> list[str]:
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def _find_header(lines: list[str]) -> tuple[int, _Header | None]:
    """How many lines the header and any title above it take."""
    for at, line in enumerate(lines[:6]):
        delimiter = _delimiter(line)
        if columns := wording.name_columns(_cells(line, delimiter)):
            return at + 1, _Header(delimiter if delimiter in line else "", columns)
    return 0, None


def _under_header(line: str, header: _Header) -> list[tuple[str, str]]:
    # A name that was typed below the pasted rows has no columns.
    if not header.delimiter or header.delimiter not in line:
        return _without_header(line)
    cells = _cells(line, header.delimiter)
    if wording.name_columns(cells):
        return [("", "Left out: it looks like a heading.")]
    parts = [wording.bare(cells[at]) for at in header.columns if at < len(cells)]
    text = " ".join(filter(None, parts))
    if wording.is_total(text):
        return [("", "Left out: it doesn’t look like a name.")]
    if len(header.columns) > 1 and text in parts:
        return _people(text, "The first or the last name is missing.")
    if len(header.columns) == 1 and "," in text:
        return _from_commas(text, is_one_person=True)
    return _people(text)


def _without_header(line: str) -> list[tuple[str, str]]:
    delimiter = _delimiter(line)
    if wording.is_chatter(line):
        return [("", "Left out: it doesn’t look like a name.")]
    cells = _cells(wording.unmarked(line), delimiter)
    parts = wording.before_details(cells)
    has_details = parts != [cell for cell in cells if cell]
    if not parts:
        return _people("")
    if "," in parts[0] and len(parts) == 1:
        return _from_commas(parts[0], is_one_person=True)
    if delimiter == "," and (", " in line or len(parts) == 1):
        return _from_commas(", ".join(parts), is_one_person=has_details)
    return _from_columns(parts, is_one_person=has_details or delimiter == "\t")


def _from_columns(parts: list[str], *, is_one_person: bool) -> list[tuple[str, str]]:
    first, *rest = parts
    if "," in first:
        return [each for part in parts for each in _from_commas(part, is_one_person=True)]
    if not rest:
        return _people(first)
    if all(map(wording.is_full_name, parts)) or (len(parts) > 2 and not is_one_person):
        return _several(parts)
    if wording.is_full_name(first):
        return _people(first, f"If “{rest[0]}” is part of the name, add it.")
    if len(rest) > 1 and wording.is_initial(rest[0]):
        rest[:2] = [" ".join(rest[:2])]
    note = "Read as first name, then last name."
    if rest[1:]:
        note += " The rest of the line is left out."
    return _people(f"{first} {rest[0]}", note)


def _from_commas(text: str, *, is_one_person: bool) -> list[tuple[str, str]]:
    parts = [part for part in map(str.strip, text.split(",")) if part]
    suffix = "".join(f" {part}" for part in parts[1:] if wording.is_suffix(part))
    names = parts[:1] + [part for part in parts[1:] if not wording.is_suffix(part)]
    if len(names) <= 1:
        return _people("".join(names) + suffix)
    last, first, *rest = names
    if rest and not is_one_person:
        return _several(parts)
    if not is_one_person and wording.is_full_name(last) and wording.is_full_name(first):
        return _several(parts)
    if wording.is_full_name(last):
        return _people(last + suffix, f"If “{first}” is a first name or another person, fix this.")
    return _people(f"{first} {last}{suffix}", "Read as last name, then first name.")


def _several(parts: list[str]) -> list[tuple[str, str]]:
    names: list[str] = []
    for part in parts:
        if names and wording.is_suffix(part):
            names[-1] += f" {part}"
        else:
            names.append(part.removeprefix("and "))
    return [each for name in names for each in _people(name, "Read as one of several on a line.")]


def _people(text: str, note: str = "") -> list[tuple[str, str]]:
    if not regex.search(r"[\p{L}\p{So}]", text):
        return [("", "Left out: no name was found on this line.")]
    if couple := wording.couple(text):
        return [(name, f"Read as two people. {note}".strip()) for name in couple]
    if not note and wording.has_remark(text):
        note = "Remove anything that is not part of one person’s name."
    return [(text, note)]
