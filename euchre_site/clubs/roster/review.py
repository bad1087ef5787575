"""The rows of the form on which an organizer checks the names before they are saved."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from euchre_site.accounts import names
from euchre_site.accounts.look_alikes import skeleton
from euchre_site.clubs.roster.pasted import Entry
from tables.infra.refusals import Refusal


@dataclass
class Row:
    # Empty for a line that is left out.
    name: str
    pasted: str = ""
    note: str = ""
    error: str = ""


def of_pasted(entries: Sequence[Entry], in_club: Iterable[str]) -> list[Row]:
    """Someone who is in the club already is left out, so a longer list can be pasted again."""
    known, rows = Counter(map(_look, in_club)), []
    for entry in entries:
        row = Row(entry.name, entry.pasted if entry.pasted != entry.name else "", entry.note)
        look = _look(row.name)
        if row.name and look in known:
            if known[look]:
                known[look] -= 1
                row.name, row.pasted = "", entry.pasted
                row.note = (
                    f"Left out: {entry.name} is in the club already. "
                    "If this is someone else, type their name here."
                )
            else:
                row.note = f"{row.note} The club has a {row.name} already. Is this another?".strip()
        rows.append(row)
    return _checked(rows)


def of_typed(typed: Sequence[str], joined_since: Iterable[str]) -> list[Row]:
    """`joined_since` has those who became members after the form was first shown."""
    rows, new = _checked([Row(name.strip()) for name in typed]), set(map(_look, joined_since))
    for row in rows:
        if row.name and _look(row.name) in new:
            row.error = (
                f"Left out: {row.name} has just been added. "
                "If this is someone else, type their name again."
            )
            row.name = ""
    return rows


def _checked(rows: list[Row]) -> list[Row]:
    named = [row for row in rows if row.name]
    counts = Counter(_look(row.name) for row in named)
    for row in named:
        try:
            names.checked(row.name)
        except Refusal as refusal:
            row.error = refusal.message
        if (count := counts[_look(row.name)]) > 1:
            row.note = (
                f"{row.note} This name is here {count} times. Add an initial to tell them apart, "
                "or empty a box if it is one person."
            ).strip()
    return rows


def _look(name: str) -> str:
    return skeleton(name[: names.MAX_LENGTH * 2].casefold())
