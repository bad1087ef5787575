"""Deals the unseen cards so that they fit the clues, or finds that no deal does.

Each unseen card must end up in one place, and each place takes only some cards, so this is a
bipartite matching.
"""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from bots.situation.clues import SWAP_SIZE, Clues
from euchre import Deal, Move
from euchre.cards import Card, is_low, suit_of
from euchre.deal import HAND_SIZE
from euchre.seats import SEATS

# A matching favors some deals. This many tries at exchanging two cards even that out.
_EXCHANGES = 400


class _Place(NamedTuple):
    kind: Literal["held", "discard", "swap", "kitty"]
    seat: int | None
    takes: frozenset[Card]


def fits(clues: Clues) -> bool:
    unseen = _unseen(clues)
    return any(_assign_cards(places, unseen) is not None for places in _layouts(clues))


def deal(clues: Clues, rng: Random) -> tuple[Deal, list[Move]]:
    """A random deal that fits, and the moves with every concealed card filled in."""
    unseen, layouts = _unseen(clues), list(_layouts(clues))
    rng.shuffle(unseen)
    rng.shuffle(layouts)
    for places in layouts:
        if (cards := _assign_cards(places, unseen)) is not None:
            _exchange_at_random(places, cards, rng)
            return _assemble(clues, list(zip(places, cards, strict=True)), rng)
    raise ValueError("No deal fits these clues.")


def _played(clues: Clues, seat: int) -> list[Card]:
    return [move.cards[0] for by, move in clues.moves if by == seat and move.kind == "play"]


def _unseen(clues: Clues) -> list[Card]:
    """The turned card counts as unseen once another seat has it, since it may be the discard."""
    entry = clues.entry
    seen = {*entry.hand, *entry.received, *(card for _, move in clues.moves for card in move.cards)}
    if not clues.picked_up or entry.dealer == entry.seat:
        seen.add(entry.upcard)
    return [card for card in entry.rules.cards if card not in seen]


def _places(clues: Clues) -> list[_Place]:
    entry, unseen = clues.entry, _unseen(clues)
    dealt = frozenset(unseen) - {entry.upcard}
    places = []
    for seat in SEATS:
        if seat == entry.seat and entry.hand:
            continue
        reach = frozenset(unseen) if seat == entry.dealer else dealt
        trump = clues.hand.trump
        takes = frozenset(card for card in reach if (seat, suit_of(card, trump)) not in clues.voids)
        places += [_Place("held", seat, takes)] * (HAND_SIZE - len(_played(clues, seat)))
        if (seat, Move("discard")) in clues.moves:
            places.append(_Place("discard", seat, reach))
        if (seat, Move("swap")) in clues.moves:
            places += [_Place("swap", seat, frozenset(filter(is_low, dealt)))] * SWAP_SIZE
    return places + [_Place("kitty", None, dealt)] * (len(unseen) - len(places))


def _layouts(clues: Clues) -> Iterator[list[_Place]]:
    """The places to fill. If the maker had to hold a trump, a list for each place it may be in."""
    places, maker = _places(clues), clues.hand.maker
    printed = {card for card in clues.entry.rules.cards if card[1] == clues.hand.trump}
    printed.discard(clues.entry.upcard)
    if maker is None or not clues.maker_held_trump or printed & set(_played(clues, maker)):
        yield places
        return
    for index, place in enumerate(places):
        if place.seat == maker and place.kind != "swap":
            narrowed = place._replace(takes=place.takes & printed)
            yield [*places[:index], narrowed, *places[index + 1 :]]


def _assign_cards(places: list[_Place], cards: list[Card]) -> list[Card] | None:
    """A card for each place, found by augmenting paths."""
    placed: dict[Card, int] = {}

    def fill(index: int, tried: set[Card]) -> bool:
        for card in sorted(cards, key=placed.__contains__):
            if card in places[index].takes and card not in tried:
                tried.add(card)
                if card not in placed or fill(placed[card], tried):
                    placed[card] = index
                    return True
        return False

    if not all(fill(index, set()) for index in range(len(places))):
        return None
    return sorted(placed, key=placed.__getitem__)


def _exchange_at_random(places: list[_Place], cards: list[Card], rng: Random) -> None:
    picks = rng.choices(range(len(cards)), k=2 * _EXCHANGES)
    for one, other in zip(picks[::2], picks[1::2], strict=True):
        if cards[one] in places[other].takes and cards[other] in places[one].takes:
            cards[one], cards[other] = cards[other], cards[one]


def _assemble(
    clues: Clues, placed: list[tuple[_Place, Card]], rng: Random
) -> tuple[Deal, list[Move]]:
    """Works back from where the cards are now to where they were dealt."""
    entry = clues.entry

    def at(kind: str, seat: int | None) -> list[Card]:
        return [card for place, card in placed if (place.kind, place.seat) == (kind, seat)]

    hands, top_of_kitty = [], list(entry.received)
    for seat in SEATS:
        if seat == entry.seat and entry.hand:
            hands.append(entry.hand)
            continue
        cards = [*_played(clues, seat), *at("held", seat), *at("discard", seat)]
        cards = [card for card in cards if card != entry.upcard]
        rng.shuffle(cards)
        if given := at("swap", seat):
            top_of_kitty, cards = cards[:SWAP_SIZE], cards[SWAP_SIZE:] + given
        hands.append(tuple(cards))
    moves = [
        Move(move.kind, cards=tuple(sorted(at(move.kind, seat))))
        if move.kind in ("discard", "swap") and not move.cards
        else move
        for seat, move in clues.moves
    ]
    kitty = (*top_of_kitty, *at("kitty", None))
    return Deal(entry.dealer, tuple(hands), entry.upcard, kitty), moves
