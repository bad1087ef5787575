"""Tells a name from what stands around it in a list: numbers, headings, addresses and phones."""

import regex

_MARKS = regex.compile(
    r"^(?:[>*+\-–—•·‣⁃◦▪■●○□☐☑✓✔➢\uf0a7\uf0b7\t ]|o\t|\[[ xX]?\]"
    r"|[(#]?\d{1,3}(?:[.):]|(?= ?[-–] )|(?= \p{L})|(?=[\t,;]))|\(?[a-z][.)](?=\s)|[A-Z]\)(?=\s))+"
)
_STREET = regex.compile(
    r"(?i)^\d{1,6} (?:\S+ ){1,4}(?:st|street|ave|avenue|rd|road|dr|drive|blvd|ct|court|ln|way)\b"
)
_TOWN = regex.compile(r"[\p{L} .]{2,30},? [A-Z]{2},? \d{5}(?:-\d{4})?")
# Where a line goes on to an email address, a phone number, a street, a date or a sum of money.
_DETAIL = regex.compile(
    r"(?i)(?<![^\s(<\[:])(?:[^\s@<]{1,64}@\S|[+($]{0,2}\d[\d\s()./-]{2}|\$\d|\d+ \p{L}"
    r"|p\.? ?o\.? box\b|https?:)"
)
_LABEL = regex.compile(r"(?i)[\s(,-](?:cell|home|phone|ph|tel|mobile|e-?mail|mailto)[.:]?\W{0,4}$")
_CHATTER = regex.compile(
    r"(?i)^(?:hi|hello|hey|dear|thanks|thank you|here is|here are|here['’]s|see you|sent from"
    r"|regards|sincerely|total)\b|^(?:from|subject|date|sent):|^sep=|^#\s*\p{L}"
    r"|^(?:table|team) \d+$|^[^,;\t@]*\b(?:euchre (?:club|league|list|night|players|\d+)|roster)\b"
)
_TOTAL = regex.compile(r"(?i)(?:grand |sub-?)?totals?")
_REMARK = regex.compile(r"(?i) [-–—] |\?|\((?-i:\p{Ll})| (?:&|and) ")
_COUPLE = regex.compile(r"(?i) (?:&|and|\+) | ?/ ?")
_SUFFIX = regex.compile(r"(?i)(?:jr|sr|ii|iii|iv|m\.?d|ph\.?d)\.?")
_PARTICLES = {"van", "von", "vander", "vanden", "de", "del", "der", "den", "di", "la", "le", "st."}
_HEADINGS = {
    "first": regex.compile(r"(?:first|given|f)(?:names?)?|forename"),
    "last": regex.compile(r"(?:last|family|l)(?:names?)?|surname"),
    "whole": regex.compile(r"(?:full|players?|members?)?names?(?:\w*first\w*)?|players?|members?"),
}


def unmarked(line: str) -> str:
    """Without its bullet or its number, or the "To:" of an email."""
    if _STREET.match(line):
        return line
    return _MARKS.sub("", regex.sub(r"(?i)^(?:to|cc|bcc): ?", "", line))


def bare(cell: str) -> str:
    """The name with which a cell begins."""
    text = unmarked(cell)
    if detail := _DETAIL.search(text):
        text = _LABEL.sub("", text[: detail.start()]).rstrip(" <[(")
    text = text.strip(" \t-–—:,;*")
    return text[1:-1] if regex.fullmatch(r"[\"'“‘][^\"“]*[\"'”’]", text) else text


def before_details(cells: list[str]) -> list[str]:
    """The first run of cells that have names. What follows a street would be its town."""
    parts: list[str] = []
    for cell in filter(None, cells):
        name = bare(cell)
        is_name = bool(regex.search(r"[\p{L}\p{So}]", name))
        if parts and (not is_name or cell[0].isdigit()):
            break
        if _STREET.match(cell):
            break
        if is_name:
            parts.append(name)
            if _DETAIL.search(unmarked(cell)):
                break
    return parts


def name_columns(cells: list[str]) -> tuple[int, ...]:
    """Which columns hold the name, if this is a header row."""
    words = [regex.sub(r"[\W_]", "", cell.casefold()) for cell in cells]
    found: dict[str, int] = {}
    for kind, heading in _HEADINGS.items():
        columns = [at for at, word in enumerate(words) if heading.fullmatch(word)]
        # "Member #" is a number, when there is a "Name" beside it.
        if named := [at for at in columns if "name" in words[at]] or columns:
            found[kind] = named[0]
    if "first" in found and "last" in found:
        return found["first"], found["last"]
    if "whole" in found:
        return (found["whole"], found["last"]) if "last" in found else (found["whole"],)
    # Last is a surname too, so alone it must say "name".
    return tuple(at for at in found.values() if "name" in words[at])


def is_chatter(line: str) -> bool:
    """A greeting, a title, the last line of an address, or a line of an email's own."""
    text = line.strip("> \t")
    return bool(_CHATTER.match(text) or _TOWN.fullmatch(text)) or text.endswith(":")


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def has_remark(text: str) -> bool:
    """Such as "Bob Ray - paid" or "Sue (maybe)"."""
    return bool(_REMARK.search(text))


def is_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text))


def is_initial(text: str) -> bool:
    return len(text.rstrip(".")) == 1


def is_full_name(text: str) -> bool:
    """ "Van Dyke" and "Olson Jr." are only last names, and "Bob & Sue" only first names."""
    words = _COUPLE.split(text)[-1].casefold().split()
    return sum(word not in _PARTICLES and not is_suffix(word) for word in words) > 1


def couple(text: str) -> list[str]:
    """Both people of "Bob & Sue Miller", or nobody if it is not a couple."""
    names = [name.strip() for name in _COUPLE.split(text)]
    if len(names) != 2 or not all(names):
        return []
    one, other = names
    if " " not in one and " " in other:
        one += " " + other.partition(" ")[2]
    return [one, other]
