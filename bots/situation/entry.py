"""Reads a position as people type it: in either case, with stray spaces, and with 10 for T."""

import json
import re
import reprlib
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from bots.situation.faults import Impossible
from euchre import Move, Rules, UnreadableMove
from euchre.cards import JOKER, Card, is_card, suit_name
from euchre.moves import CALLS

# The longest hand, with a swap and every bid, takes about 300 characters.
MAX_LENGTH = 1000

# A pasted list may have quotes, brackets or invisible marks, such as an emoji's selector.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\"'“”‘’[]\ufe0e\ufe0f\ufeff\u200b")
_SPACED_CARD = re.compile(r"\b(10|[2-9TJQKA]) +([CDHS])\b")
_LOW_CARD = re.compile(r"[2-6][CDHS]")
_SCORE = re.compile(r"([0-9]{1,4})\s*(?:[-\u2010-\u2015\u2212:,\s]|TO)\s*([0-9]{1,4})")
_SUITS_BY_NAME = {suit_name(suit).upper(): suit for suit in CALLS}


class Entry(NamedTuple):
    """A position that has been read, but not yet checked against the rules."""

    hand: tuple[Card, ...]
    upcard: Card
    seat: int
    dealer: int
    moves: tuple[Move, ...]
    score: tuple[int, int]
    rules: Rules
    received: tuple[Card, ...]


def read(query: Mapping[str, str]) -> Entry:
    for field in Entry._fields:
        if len(query.get(field) or "") > MAX_LENGTH:
            raise Impossible(f"{field} can be at most {MAX_LENGTH} characters long.", field)

    def text(field: str) -> str:
        plain = unicodedata.normalize("NFKC", query.get(field) or "").translate(_SYMBOLS)
        return _SPACED_CARD.sub(r"\1\2", plain.upper()).strip()

    return Entry(
        hand=_cards(text("hand"), "hand"),
        upcard=_upcard(text("upcard")),
        seat=_seat(text("seat"), "seat"),
        dealer=_seat(text("dealer"), "dealer"),
        moves=_moves(text("moves")),
        score=_score(text("score")),
        rules=_rules(query.get("rules") or ""),
        received=_cards(text("received"), "received"),
    )


def _cards(text: str, field: str) -> tuple[Card, ...]:
    words = re.findall(r"[^\s,;]+", text)
    return tuple(_card(word, field, index) for index, word in enumerate(words))


def _card(word: str, field: str, index: int | None) -> Card:
    card = JOKER if word in ("JOKER", "BENNY") else word.replace("10", "T", 1)
    if is_card(card):
        return card
    if _LOW_CARD.fullmatch(card):
        raise Impossible(f"A euchre deck has no {card[0]} of {suit_name(card[1])}.", field, index)
    raise Impossible(
        f"{reprlib.repr(word)} is not a card. Cards look like 9C, 10H and JD.", field, index
    )


def _upcard(text: str) -> Card:
    if not text:
        raise Impossible("The turned card is missing.", "upcard")
    return _card(text, "upcard", None)


def _seat(text: str, field: str) -> int:
    if text not in ("0", "1", "2", "3"):
        given = f", not {reprlib.repr(text)}" if text else ""
        raise Impossible(f"{field} must be given as 0, 1, 2 or 3{given}.", field)
    return int(text)


def _moves(text: str) -> tuple[Move, ...]:
    lines = [line for line in re.split(r"[,;\r\n]", text) if line.strip()]
    return tuple(_move(line, index) for index, line in enumerate(lines))


def _move(line: str, index: int) -> Move:
    for name, suit in _SUITS_BY_NAME.items():
        line = line.replace(name, suit)
    verb, *words = line.split()
    if verb in ("DISCARD", "SWAP") and not words:
        return Move("discard" if verb == "DISCARD" else "swap")
    if verb in ("DISCARD", "SWAP", "PLAY"):
        words = [_card(word, "moves", index) for word in words]
    if verb == "SWAP" and not len(words) == len(set(words)) == 3:
        raise Impossible("A swap gives up three different cards.", "moves", index)
    try:
        return Move.parse(" ".join([verb.lower(), *words]).replace("ALONE", "alone"))
    except UnreadableMove as fault:
        raise Impossible(str(fault), "moves", index) from None


def _score(text: str) -> tuple[int, int]:
    if not text:
        return 0, 0
    if not (found := _SCORE.fullmatch(text)):
        raise Impossible(f"A score looks like 8-3, not {reprlib.repr(text)}.", "score")
    return int(found[1]), int(found[2])


def _rules(text: str) -> Rules:
    try:
        return Rules.parse(json.loads(text.strip() or "{}"))
    except (json.JSONDecodeError, RecursionError):
        raise Impossible('rules must be JSON, such as {"deck": 32}.', "rules") from None
    except ValueError as fault:
        raise Impossible(str(fault), "rules") from None
