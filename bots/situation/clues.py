"""Follows a hand move by move from one seat, and notes what it shows of the other seats."""

from dataclasses import dataclass, field, replace

from bots.situation.entry import Entry
from bots.situation.faults import Impossible
from euchre import Deal, Hand, Match, Move
from euchre.cards import JOKER, NO_TRUMP, Card, card_name, suit_name, suit_of
from euchre.deal import HAND_SIZE
from euchre.seats import SEATS

SWAP_SIZE = 3

# By how many places they are to the seat's left.
WHO = ("you", "the player on your left", "your partner", "the player on your right")
_FATES = {"play": "played", "discard": "discarded", "swap": "swapped away"}
# Another seat is lent whatever its move needs, so that the rules can judge the rest of the move.
_LENT = ("9C", "9D", "9H", "9S")
_STAND_INS = {"discard": Move("discard", cards=_LENT[:1]), "swap": Move("swap", cards=_LENT[:3])}


@dataclass(slots=True)
class Clues:
    entry: Entry
    hand: Hand
    """The hand so far. Only the entry's own seat holds its real cards in it."""
    moves: list[tuple[int, Move]] = field(default_factory=list)
    """As the seat saw them, with any discard that the entry left out."""
    gone: dict[Card, str] = field(default_factory=dict)
    """What became of each card that a move has named."""
    voids: dict[tuple[int, str], int] = field(default_factory=dict)
    """For a seat and a suit, the trick in which it first failed to follow, from 1."""
    picked_up: bool = False
    maker_held_trump: bool = False
    """Whether the rules let another seat call only because it held a card of that suit."""

    def who(self, seat: int) -> str:
        return WHO[(seat - self.entry.seat) % 4]


def follow(entry: Entry) -> Clues:
    """Raises `Impossible` at the first card or move that is wrong by itself."""
    _check_cards(entry)
    if Match(entry.rules, entry.score).over:
        ours, theirs = entry.score
        raise Impossible(
            f"At {ours}-{theirs} the game is over: it is played to {entry.rules.target}.", "score"
        )
    clues = Clues(entry, Hand.begin(entry.rules, _stand_in_deal(entry)))
    for index, move in enumerate(entry.moves):
        if move.kind != "discard":
            _add_omitted_discard(clues)
        if reason := _why_not(clues, move):
            raise Impossible(reason, "moves", index)
        _record_move(clues, move)
    _add_omitted_discard(clues)
    if entry.received and not any(by == entry.seat and m.kind == "swap" for by, m in clues.moves):
        raise Impossible("You made no swap, so you received no cards.", "received")
    return clues


def _check_cards(entry: Entry) -> None:
    if entry.upcard not in entry.rules.cards:
        raise Impossible(f"This deck has no {card_name(entry.upcard)}.", "upcard")
    seen = set()
    for name, cards in (("hand", entry.hand), ("received", entry.received)):
        for index, card in enumerate(cards):
            if card not in entry.rules.cards:
                raise Impossible(f"This deck has no {card_name(card)}.", name, index)
            if card in seen:
                raise Impossible(f"The {card_name(card)} is given twice.", name, index)
            if card == entry.upcard:
                reason = f"The {card_name(card)} is the turned card, so it can't be yours as well."
                raise Impossible(reason, name, index)
            seen.add(card)
    calls_blind = entry.upcard == JOKER and entry.seat == entry.dealer and not entry.moves
    if len(entry.hand) != HAND_SIZE and (entry.hand or not calls_blind):
        reason = f"Give the five cards that you were dealt, not {len(entry.hand)}."
        raise Impossible(reason, "hand")
    if len(entry.received) not in (0, SWAP_SIZE):
        raise Impossible(f"A swap brings three cards, not {len(entry.received)}.", "received")


def _stand_in_deal(entry: Entry) -> Deal:
    known = (*entry.hand, *entry.received, entry.upcard)
    rest = [card for card in entry.rules.cards if card not in known]
    hands = tuple(
        entry.hand if seat == entry.seat and entry.hand else tuple(rest.pop() for _ in range(5))
        for seat in SEATS
    )
    return Deal(entry.dealer, hands, entry.upcard, (*entry.received, *rest))


def _add_omitted_discard(clues: Clues) -> None:
    """Another seat's discard is forced and shows nothing, so it may be left out."""
    if clues.hand.phase == "discard" and clues.hand.turn != clues.entry.seat:
        _record_move(clues, Move("discard"))


def _why_not(clues: Clues, move: Move) -> str | None:
    seat = clues.hand.turn
    if seat is None:
        return "The hand was over before this move."
    hand, in_full = _with_lent_cards(clues, move)
    # A move of the wrong kind is named as that, whatever its cards.
    in_place = move.kind == hand.phase == "play"
    if not in_place and (reason := hand.why_not(move.concealed())):
        return reason
    for card in move.cards:
        if reason := _why_not_held(clues, seat, card):
            return reason
    if seat == clues.entry.seat and move.kind in _STAND_INS and not move.cards:
        example = _STAND_INS[move.kind]
        return f"This {move.kind} was yours, so say what you gave up, as in '{example}'."
    return hand.why_not(in_full)


def _why_not_held(clues: Clues, seat: int, card: Card) -> str | None:
    entry, hand = clues.entry, clues.hand
    name, who = card_name(card), clues.who(seat)
    if card not in entry.rules.cards:
        return f"This deck has no {name}."
    if card in clues.gone:
        return f"The {name} was already {clues.gone[card]}."
    if card == entry.upcard and not clues.picked_up:
        if hand.phase == "round_one":
            return f"The {name} is the turned card, which nobody has picked up."
        if hand.trump == card[1]:
            return f"The {name} stayed on the kitty, since the dealer is sitting out."
        return f"The {name} was turned down, so nobody can play it."
    if card == entry.upcard and seat != entry.dealer:
        return f"The dealer picked up the {name}, so {who} can't have it."
    if seat == entry.seat:
        return None if card in hand.held[seat] else f"It is your turn, and you have no {name}."
    if card in (*entry.hand, *entry.received):
        return f"The {name} is yours, but this turn belongs to {who}."
    suit = suit_of(card, hand.trump)
    if trick := clues.voids.get((seat, suit)):
        reason = f"{who.capitalize()} didn't follow {suit_name(suit)} in trick {trick}"
        bower = f", which is a {suit_name(suit)[:-1]} this hand" if suit != card[1] else ""
        return f"{reason}, so can't have the {name}{bower}."
    return None


def _with_lent_cards(clues: Clues, move: Move) -> tuple[Hand, Move]:
    hand, seat = clues.hand, clues.hand.turn
    if seat == clues.entry.seat:
        return hand, move
    in_full = move if move.cards else _STAND_INS.get(move.kind, move)
    held = tuple(in_full.cards or _LENT if s == seat else hand.held[s] for s in SEATS)
    return replace(hand, held=held), in_full


def _record_move(clues: Clues, move: Move) -> None:
    before, in_full = _with_lent_cards(clues, move)
    seat, entry = before.turn, clues.entry
    assert seat is not None
    if move.kind == "swap" and seat == entry.seat and not entry.received:
        raise Impossible("Give the three cards that your swap brought you.", "received")
    if move.kind == "play" and before.trick:
        led = suit_of(before.trick[0][1], before.trump)
        if suit_of(move.cards[0], before.trump) != led:
            clues.voids.setdefault((seat, led), len(before.tricks) + 1)
    if move.kind == "call" and seat != entry.seat and entry.rules.must_hold_trump:
        excused = before.stuck or before.phase == "blind" or move.suit == NO_TRUMP
        clues.maker_held_trump = not excused
    for card in move.cards:
        clues.gone[card] = _FATES[move.kind]
    clues.moves.append((seat, move if seat == entry.seat else move.concealed()))
    clues.hand = before.apply(in_full)
    clues.picked_up |= clues.hand.phase == "discard"
