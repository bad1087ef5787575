"""Which names look alike, by Unicode's list of confusable characters (UTS #39).

The browser does the same in `look-alikes.js`. Run as a program, this prints the list for it.
"""

import json
from functools import cache, lru_cache
from unicodedata import normalize

import regex

from tables.infra.text import BLANK

# What our own screens put after a name. By then, the digits 0 and 1 have become O and l.
_OUR_ENDINGS = regex.compile(r"(\((#?[2-9Ol]+|watching|you)\))+$")


@lru_cache(maxsize=1024)
def skeleton(name: str) -> str:
    """The same for any two names that could be taken for each other. Never shown."""
    plain = normalize("NFKD", BLANK.sub("", name)).translate(_prototypes())
    return _OUR_ENDINGS.sub("", BLANK.sub("", normalize("NFKD", plain)))


@cache
def _prototypes() -> dict[int, str]:
    """For each confusable character, the text that stands for its whole group."""
    from confusable_homoglyphs.confusables import confusables_data

    def bare(text: str) -> str:
        return text.strip("\N{LEFT-TO-RIGHT MARK}")

    # The library lists each pair both ways around. A group's prototype is the one with most pairs.
    def rank(text: str) -> tuple[int, int, int]:
        return len(confusables_data[text]), len(bare(text)), -ord(text[0])

    found = {}
    for text, others in confusables_data.items():
        prototype = bare(max([text, *(other["c"] for other in others)], key=rank))
        character = bare(text)
        if len(character) == 1 and prototype != character == normalize("NFKD", character):
            found[ord(character)] = normalize("NFKD", prototype)
    return {code: prototype.translate(found) for code, prototype in sorted(found.items())}


def script() -> str:
    groups: dict[str, str] = {}
    for code, prototype in _prototypes().items():
        groups[prototype] = groups.get(prototype, "") + chr(code)
    return (
        "// Printed by `python -m euchre_site.accounts.look_alikes`, from Unicode's confusables.\n"
        "// The data is © Unicode, Inc., under the Unicode License: unicode.org/license.txt\n"
        f"export default {json.dumps(groups, ensure_ascii=False, separators=(',', ':'))};\n"
    )


if __name__ == "__main__":
    print(script(), end="")
