"""What the replay's page is given: the events of each hand, and who sat where."""

from collections.abc import Mapping
from typing import Any

from euchre.cards import Card
from euchre.events import Event, events
from euchre_site.history.finished import FinishedMatch, Part


def hands(
    finished: FinishedMatch, part: Part, guessed: Mapping[int, frozenset[Card]] | None = None
) -> list[dict[str, Any]]:
    """`guessed` has, by a hand's number, the cards whose places are guesses after its discard."""
    record, shown = part.record, []
    for number, hand in enumerate(record.match.scored, part.first_hand):
        hidden, told = record.unknown_in(number - part.first_hand), []
        for event in events(hand, None, finished.scores[number]):
            if guessed and event["kind"] == "discard":
                hidden |= guessed[number]
            told.append(_without(hidden, event))
        shown.append({"events": told, "seats": finished.seats_in(number)})
    return shown


def _without(unknown: frozenset[Card], event: Event) -> dict[str, Any]:
    """An uploaded file may leave cards out. Their places are guesses, so they stay face down."""

    def known_first(cards: list[Card]) -> list[Card | None]:
        known = [card for card in cards if card not in unknown]
        return [*known, *[None] * (len(cards) - len(known))]

    shown: dict[str, Any] = dict(event)
    for name in {"hands", "played"} & shown.keys():
        shown[name] = [known_first(cards) for cards in shown[name]]
    if "left_over" in event:
        shown["left_over"] = known_first(event["left_over"])
    if event.get("buried") in unknown:
        shown["buried"] = None
    verb, *cards = event.get("move", "").split(" ")
    if unknown.intersection(cards):
        shown["move"] = verb
    return shown
