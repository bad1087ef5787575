"""Works out a whole deal from what a file shows of it."""

from dataclasses import dataclass, field

from euchre.cards import Card, card_name, is_low
from euchre.deal import HAND_SIZE, Deal
from euchre.moves import Move
from euchre.rules import Rules
from euchre.seats import SEATS


@dataclass(slots=True)
class Clues:
    dealer: int
    upcard: Card
    moves: list[tuple[int, Move]] = field(default_factory=list)
    """A swap names no cards here, and nor does a discard that the file leaves out."""
    hands: list[list[Card]] = field(default_factory=list)
    kitty: list[Card] = field(default_factory=list)
    farmer: int | None = None
    given: list[Card] = field(default_factory=list)
    taken: list[Card] = field(default_factory=list)


def place(rules: Rules, clues: Clues) -> tuple[Deal, list[Move], frozenset[Card]]:
    """The deal, its moves in full, and the cards whose place is only a guess."""
    hands = _known_hands(clues)
    if clues.farmer is not None:
        _separate_swap(clues, hands[clues.farmer])
    kitty = list(dict.fromkeys([*clues.taken, *clues.kitty]))
    named = [card for cards in (*hands, kitty) for card in cards]
    for card in named:
        if card not in rules.cards:
            raise ValueError(f"this deck has no {card_name(card)}.")
    spare = [card for card in rules.cards if card not in (*named, clues.upcard)]
    unknown = frozenset(spare)

    def fill(cards: list[Card], size: int, low: bool = False) -> list[Card]:
        extra = sorted(spare, key=lambda card: is_low(card) != low)[: max(size - len(cards), 0)]
        spare[:] = [card for card in spare if card not in extra]
        cards.extend(extra)
        return extra

    if clues.farmer is not None:
        hands[clues.farmer] += fill(clues.given, 3, low=True)
    for seat, cards in enumerate(hands):
        if len(cards) > HAND_SIZE:
            raise ValueError(f"seat {seat} would need {len(cards)} cards: {' '.join(cards)}.")
        fill(cards, HAND_SIZE)
    deal = Deal(clues.dealer, tuple(map(tuple, hands)), clues.upcard, (*kitty, *spare))
    return deal, [_in_full(move, clues, deal) for _, move in clues.moves], unknown


def _known_hands(clues: Clues) -> list[list[Card]]:
    """What each seat is listed with, and what it showed that it held."""
    listed = [*clues.hands, [], [], [], []]
    hands = [[card for card in listed[seat] if card != clues.upcard] for seat in SEATS]
    shown = {card: seat for seat in SEATS for card in hands[seat]} | {clues.upcard: clues.dealer}
    for count, (seat, move) in enumerate(clues.moves, 1):
        for card in move.cards:
            fault = f"at move {count} ({move}), seat {seat} can't hold that card"
            if shown.setdefault(card, seat) != seat:
                raise ValueError(f"{fault}: it is seat {shown[card]}'s.")
            if card not in (*hands[seat], clues.upcard):
                if len(hands[seat]) >= HAND_SIZE and seat != clues.farmer:
                    raise ValueError(f"{fault}: its five are {' '.join(hands[seat])}.")
                hands[seat].append(card)
    return hands


def _separate_swap(clues: Clues, held: list[Card]) -> None:
    """Leave in the farmer's hand only what was dealt to it."""
    held += [card for card in clues.given if card not in held]
    spent = {card for seat, move in clues.moves if seat == clues.farmer for card in move.cards}
    if not clues.taken:
        clues.taken = [card for card in held if card not in clues.given][2:][-3:]
    held[:] = [card for card in held if card not in clues.taken]
    unplayed = [card for card in held if is_low(card) and card not in (*spent, *clues.given)]
    clues.given = [*clues.given, *unplayed][:3]


def _in_full(move: Move, clues: Clues, deal: Deal) -> Move:
    if move.kind == "swap":
        return Move("swap", cards=tuple(sorted(clues.given)))
    if move.kind != "discard" or move.cards:
        return move
    held = [*deal.hands[deal.dealer], deal.upcard]
    if clues.farmer == deal.dealer:
        held = [card for card in (*held, *deal.kitty[:3]) if card not in clues.given]
    played = {card for _, made in clues.moves for card in made.cards}
    unplayed = [card for card in held if card not in played]
    if not unplayed:
        raise ValueError("the dealer has no card left to discard.")
    return Move("discard", cards=(deal.upcard if deal.upcard in unplayed else unplayed[0],))
