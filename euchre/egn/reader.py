"""Reads the notation, which lists what was said and played, but not by whom."""

import re
import reprlib
from dataclasses import replace
from typing import Any

from euchre import reading
from euchre.cards import JOKER, Card, is_card, left_bower, right_bower
from euchre.deal import Deal
from euchre.egn import ruleset
from euchre.egn.placing import Clues, place
from euchre.egn.writer import FILE_TYPE
from euchre.hand import Hand
from euchre.match import Match
from euchre.moves import CALLS, DEFEND, PASS, Move
from euchre.reading import at, field, typed
from euchre.record import Record
from euchre.rules import Rules
from euchre.seats import SEATS, is_seat


def read(data: dict[str, Any]) -> Record:
    with at("The file"):
        if field(data, "fileType", str, FILE_TYPE) != FILE_TYPE:
            raise ValueError(f"its fileType is not {FILE_TYPE}.")
        if not re.match(r"1(?!\d)", str(data.get("version", "1"))):
            raise ValueError(f"we read version 1, not {reprlib.repr(data['version'])}.")
        metadata = field(data, "metadata", dict, {})
        with at("The ruleset"):
            rules = ruleset.read(metadata)
        match = Match(rules, reading.starting_score(metadata, "initialScore"))
        deals, unknown = reading.list_of_hands(data, "deals"), []
        for number, deal in enumerate(deals, 1):
            with at(f"Hand {number}"):
                script = _Script(rules, deal, number)
                if script.hand.over:
                    match, guessed = _play(match, script)
                    unknown.append(guessed)
                elif 1 < number == len(deals):
                    _check_unfinished(match, script)
                else:
                    raise ValueError(f"it stops after move {len(script.clues.moves)}, in mid-hand.")
        unfinished = len(match.scored) < len(deals)
        with at("The final score"):
            stated = reading.score_pair(metadata, "finalScore")
            if not (unfinished and _one_hand_on(match.score, stated)):
                reading.check_score(stated, match.score)
        players = [*field(metadata, "players", list, []), *[None] * 4]
        names = [each.get("name") if isinstance(each, dict) else each for each in players[:4]]
    seats = [{"name": reading.seat_name(names[seat], seat), "kind": "human"} for seat in SEATS]
    by = [["person"] * len(hand.moves) for hand in match.scored]
    return Record(
        match,
        [seats] * len(by),
        by,
        unknown,
        title=reading.title(metadata),
        date=reading.date(metadata),
        unfinished_hand=unfinished,
    )


def _check_unfinished(match: Match, script: "_Script") -> None:
    """A hand that is left out must still be legal, as far as its file shows."""
    deal, moves, unknown = place(match.rules, script.clues)
    # A guessed card might be of a suit that its seat has failed to follow.
    if moves and not any(unknown.intersection(held) for held in deal.hands):
        _play(match, script)


def _one_hand_on(score: tuple[int, int], stated: tuple[int, int] | None) -> bool:
    """Players who throw in their last cards still score the hand."""
    gains = sorted(after - before for before, after in zip(score, stated or score, strict=True))
    return gains in ([0, 1], [0, 2], [0, 4])


def _play(match: Match, script: "_Script") -> tuple[Match, frozenset[Card]]:
    deal, moves, unknown = place(match.rules, script.clues)
    match = match.deal(deal)
    for count, move in enumerate(moves, 1):
        with at(f"Hand {script.number}, move {count} ({move})"):
            match = match.apply(move)
    return match, unknown


def _card(text: object, trump: str | None = None) -> Card | None:
    """None for a card that the file leaves unknown."""
    text = typed(text, str, "a card")
    if not text or text[0] == "X" or text[-1] == "x":
        return None
    same_color = (left_bower(trump) or "??")[1]
    suit = {"t": trump or "?", "n": same_color}.get(text[-1], text[-1].upper())
    rank = {"N": "9", "10": "T"}.get(text[:-1], text[:-1].upper())
    card = {"B": JOKER, "R": right_bower(trump), "L": left_bower(trump)}.get(text, rank + suit)
    if not is_card(card):
        raise ValueError(f"{reprlib.repr(text)} is not a card.")
    return card


class _Script:
    """Finds each move's seat by rehearsing the hand, with every card lent as it is needed."""

    def __init__(self, rules: Rules, data: object, number: int) -> None:
        if isinstance(data, str):
            raise ValueError("it is in the condensed binary form. Save the file expanded instead.")
        data = typed(data, dict, "it")
        self.number = number
        state = field(data, "initialState", dict)
        phases = [typed(phase, dict, "a phase") for phase in field(data, "phases", list, [])]
        self.bidding, self.play = (
            next((phase for phase in phases if phase.get("type") == kind), {})
            for kind in ("EUCHRE_BIDDING", "TRICK_PLAY")
        )
        upcard = _card(field(state, "upCard", str))
        if upcard not in rules.cards:
            raise ValueError(f"the turned card, {state['upCard'][:8]!r}, is not in this deck.")
        assert upcard
        pack = [card for card in rules.cards if card != upcard]
        props = Deal.from_pack([*pack[:20], upcard, *pack[20:]], field(state, "dealer", int))
        self.hand = Hand.begin(replace(rules, must_hold_trump=False), props)
        self.clues = Clues(props.dealer, upcard)
        self._read_exchanges()
        self._bid()
        self._play_tricks()
        listed = field(state, "playerCards", list, field(state, "player_cards", list, []))
        self.clues.hands = [self._cards(cards) for cards in listed[:4]]
        self.clues.kitty = self._cards(state.get("kitty") or [])

    def _cards(self, texts: object) -> list[Card]:
        cards = (_card(text, self.hand.trump) for text in typed(texts, list, "cards"))
        return [card for card in cards if card]

    def _place(self, text: object) -> str:
        return f"Hand {self.number}, move {len(self.clues.moves) + 1} ({reprlib.repr(text)})"

    def _make(self, move: Move, stand_in: Card | None = None) -> None:
        seat = self.hand.turn
        if seat is None:
            raise ValueError("the hand is already over.")
        lent = (stand_in,) if stand_in else move.cards
        self.hand = replace(self.hand, held=(lent,) * 4).apply(replace(move, cards=lent))
        self.clues.moves.append((seat, move))

    def _read_exchanges(self) -> None:
        for exchange in field(self.bidding, "cardExchanges", list, []):
            cards = self._cards(typed(exchange, dict, "an exchange").get("cards") or [])
            if is_seat(exchange.get("sender")):
                self.clues.farmer, self.clues.given = exchange["sender"], cards
            elif is_seat(exchange.get("receiver")):
                self.clues.farmer, self.clues.taken = exchange["receiver"], cards

    def _bid(self) -> None:
        alone = any(field(phase, "isAlone", bool, False) for phase in (self.bidding, self.play))
        for call in field(self.bidding, "calls", list, []):
            seat = self.hand.turn
            if self.hand.phase == "round_one" and seat is not None and seat == self.clues.farmer:
                self.clues.moves.append((seat, Move("swap")))
            with at(self._place(call)):
                if self.hand.trump:
                    raise ValueError("trump is already named.")
                word = typed(call, str, "a call").strip().upper()
                if word not in ("PASS", "ORDER", *CALLS):
                    raise ValueError("a call is Pass, Order, or one of s, h, d, c and n.")
                if word != "PASS":
                    self._make(
                        Move("call", self.clues.upcard[1] if word == "ORDER" else word, alone)
                    )
                elif self.hand.phase != "blind":
                    self._make(PASS)
        if self.hand.phase == "discard":
            discard = self._cards([self.bidding.get("discard") or ""])
            self._make(Move("discard", cards=tuple(discard)), self.clues.upcard)
        defender = field(self.bidding, "aloneDefender", int, -1)
        while self.hand.phase == "defend":
            self._make(DEFEND if self.hand.turn == defender else PASS)
        if is_seat(defender) and self.hand.alone and self.hand.lone_defender is None:
            raise ValueError(f"seat {defender} may not defend alone under this ruleset.")

    def _play_tricks(self) -> None:
        tricks = field(self.play, "tricks", list, [])
        for count, trick in enumerate(tricks, 1):
            for text in typed(trick, list, "a trick"):
                with at(self._place(text)):
                    card = _card(text, self.hand.trump)
                    if card is None:
                        raise ValueError("a card that was played can't be unknown.")
                    self._make(Move("play", cards=(card,)))
            players = 4 - len(self.hand.sitting_out)
            if trick and len(self.hand.tricks) != count:
                if len(trick) < players and not any(tricks[count:]):
                    return
                raise ValueError(
                    f"at move {len(self.clues.moves)}, trick {count} has {len(trick)} cards "
                    f"for {players} players."
                )
