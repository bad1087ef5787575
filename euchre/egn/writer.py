import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from euchre.cards import JOKER, Card
from euchre.egn import ruleset
from euchre.hand import Hand
from euchre.record import Record

FILE_TYPE = "Euchre Game Notation"
# The notation wants a receiver for every exchange, and has no name for the kitty.
KITTY = 4
_LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?", re.ASCII)
_ZONED_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)", re.ASCII)


def write(record: Record, played_at: datetime | None = None) -> dict[str, Any]:
    match = record.match
    date = played_at.isoformat(timespec="seconds") if played_at else _date(record.date)
    return {
        "fileType": FILE_TYPE,
        "version": "1.4",
        "metadata": {
            **({"gameId": record.id} if record.id else {}),
            **({"title": record.title} if record.title else {}),
            **({"date": date} if date else {}),
            "players": [seat["name"] for seat in record.holders[-1]],
            "initialScore": list(record.start),
            "finalScore": list(match.score),
            **ruleset.write(match.rules),
        },
        "deals": [
            _deal(number, hand, record.unknown_in(number))
            for number, hand in enumerate(match.scored)
        ],
    }


def _date(text: str) -> str | None:
    """The notation takes a date only with a time, and only in these forms."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    allowed = _LOCAL_TIME.fullmatch(text) or _ZONED_TIME.fullmatch(text)
    return text if allowed else moment.isoformat(timespec="seconds")


def _card(card: Card) -> str:
    return "B" if card == JOKER else card[0] + card[1].lower()


def _deal(number: int, hand: Hand, unknown: frozenset[Card]) -> dict[str, Any]:
    def known(cards: Iterable[Card]) -> list[str]:
        return [_card(card) for card in cards if card not in unknown]

    deal = hand.deal
    bidding: dict[str, Any] = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": []}
    called = False
    for seat, move in hand.moves:
        if move.kind == "pass" and not called:
            bidding["calls"].append("Pass")
        elif move.kind == "call":
            called = True
            ordered = move.suit == deal.upcard[1]
            bidding["calls"].append("Order" if ordered else str(move.suit).lower())
        elif move.kind == "discard" and known(move.cards):
            bidding["discard"] = _card(move.cards[0])
        elif move.kind == "defend":
            bidding["aloneDefender"] = seat
        elif move.kind == "swap":
            bidding["cardExchanges"] = [
                {"sender": seat, "receiver": KITTY, "cards": known(move.cards)},
                {"receiver": seat, "cards": known(deal.kitty[:3])},
            ]
    tricks = [[_card(card) for _, card in trick.plays] for trick in hand.tricks]
    play = [{"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks}] if tricks else []
    return {
        "dealNumber": number,
        "initialState": {
            "dealer": deal.dealer,
            "upCard": _card(deal.upcard),
            "playerCards": [known(cards) for cards in deal.hands],
        },
        "phases": [{**bidding, "isAlone": hand.alone}, *play],
    }
