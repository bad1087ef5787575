# /// script
# dependencies = ["fonttools[woff]"]
# ///
"""Writes the typeface into static/fonts, with only the weights in use and a plain zero.

Atkinson Hyperlegible slashes its zero. On a card or in a score, that reads as an eight.
"""

import shutil
from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates
from fontTools.varLib.instancer import instantiateVariableFont
from fontTools.varLib.iup import iup_delta

ART = Path(__file__).parent
PACKAGE = ART / "node_modules/@fontsource-variable/atkinson-hyperlegible-next"
FONTS = ART.parent / "static/fonts"

# The zero's points: its outside, and then the two holes beside the slash, joined into one.
OUTSIDE = [*range(16)]
HOLE = [*range(16, 20), *range(28, 39), 27, *range(20, 27)]


def unslash_zero(font: TTFont) -> None:
    zero, order = font["glyf"]["zero"], OUTSIDE + HOLE
    # Four more points, which hold the glyph's margins, follow its outline in each variation.
    points = [*zero.coordinates, *[(0, 0)] * 4]
    for variation in font["gvar"].variations["zero"]:
        deltas = iup_delta(variation.coordinates, points, zero.endPtsOfContours)
        variation.coordinates = [(round(x), round(y)) for x, y in deltas]
        variation.coordinates[: len(order)] = [variation.coordinates[point] for point in order]
    zero.coordinates = GlyphCoordinates([points[point] for point in order])
    zero.flags = bytearray(zero.flags[point] for point in order)
    zero.endPtsOfContours, zero.numberOfContours = [len(OUTSIDE) - 1, len(order) - 1], 2


for subset in ("latin", "latin-ext"):
    source = PACKAGE / f"files/atkinson-hyperlegible-next-{subset}-wght-normal.woff2"
    font = TTFont(source, recalcTimestamp=False)
    if subset == "latin":
        unslash_zero(font)
    instantiateVariableFont(font, {"wght": (400, 800)}).save(FONTS / f"atkinson-{subset}.woff2")
shutil.copy(PACKAGE / "LICENSE", FONTS / "LICENSE.txt")
