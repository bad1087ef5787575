"""The picture of a position that a messaging app shows under its link.

frontend/art/analyzer.py draws the felt and the cards in art/, with the site's own styles.
"""

from functools import cache
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import NamedTuple, Self

from cachetools import LRUCache, cached
from django.conf import settings
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bots.words import place
from euchre import View
from euchre.cards import CARDS, Card
from euchre_site.learn.analyzer import words

ART = Path(__file__).parent / "art"
SIZE = (1200, 630)
CARD_SIZE = (180, 252)
SHEET_ORDER = sorted(CARDS)
"""The cards of art/deck.png, from left to right."""

_WHITE, _GOLD = "#fffaf0", "#f2c75c"
_MARGIN = 64
_SMALL_CARD = (130, 182)


class Subject(NamedTuple):
    """All that is drawn. Positions that look alike share a picture."""

    heading: str
    lines: tuple[str, ...]
    hand: tuple[Card, ...]
    table: tuple[tuple[str, Card], ...]
    """The trick so far, or else the turned card, each with its label."""

    @classmethod
    def of(cls, view: View) -> Self:
        table = [(words.PLACES[place(view, seat)], card) for seat, card in view.trick]
        if not (table or view.tricks):
            table = [(words.turned(view), str(view.upcard))]
        lines = (words.setting(view), words.caption(view))
        return cls(words.challenge(view), lines, view.hand, tuple(table))


# FreeType's faces can't be shared between threads, and one picture at a time leaves room for play.
_drawing = Lock()


@cached(LRUCache(maxsize=64), lock=Lock(), info=True)
def png(subject: Subject) -> bytes:
    with _drawing:
        picture = _draw(subject)
        # A palette makes the file a third of the size, and is quicker to compress.
        picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
        picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def _draw(subject: Subject) -> Image.Image:
    picture = _art("felt").convert("RGB")
    pen = ImageDraw.Draw(picture)
    step = _SMALL_CARD[0] + 14
    left = SIZE[0] - _MARGIN - step * len(subject.table) + 14
    room = left - _MARGIN - 24
    _write(pen, subject.heading, 116, 68, room, _WHITE)
    for row, line in enumerate(subject.lines):
        _write(pen, line, 205 + 48 * row, 38, room, _GOLD)
    for index, (label, card) in enumerate(subject.table):
        x = left + step * index
        _lay(picture, _card(card).resize(_SMALL_CARD, Image.Resampling.LANCZOS), x, 56)
        pen.text((x + _SMALL_CARD[0] // 2, 274), label, _WHITE, _font(28), "ms")
    step = min(CARD_SIZE[0] + 22, (SIZE[0] - 2 * _MARGIN) // max(len(subject.hand), 1))
    left = (SIZE[0] - step * (len(subject.hand) - 1) - CARD_SIZE[0]) // 2
    for index, card in enumerate(subject.hand):
        _lay(picture, _card(card), left + step * index, 326)
    return picture


def _write(pen: ImageDraw.ImageDraw, text: str, top: int, size: int, room: int, ink: str) -> None:
    """Smaller, if that is what it takes to fit."""
    size = min(size, int(size * room / _font(size).getlength(text)))
    pen.text((_MARGIN, top), text, ink, _font(size))


def _lay(picture: Image.Image, card: Image.Image, x: int, y: int) -> None:
    shadow = Image.new("L", (card.width + 32, card.height + 32))
    shadow.paste(110, (16, 20), card)
    picture.paste("black", (x - 16, y - 16), shadow.filter(ImageFilter.BoxBlur(5)))
    picture.paste(card, (x, y), card)


def _card(card: Card) -> Image.Image:
    width, height = CARD_SIZE
    left = SHEET_ORDER.index(card) * width
    return _art("deck").crop((left, 0, left + width, height))


@cache
def _art(name: str) -> Image.Image:
    with Image.open(ART / f"{name}.png") as image:
        return image.convert("RGBA")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(settings.FRONTEND_DIR / "static/fonts/atkinson-latin.woff2", size)
    font.set_variation_by_axes([700])
    return font
