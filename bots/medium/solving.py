"""The rest of a hand, played perfectly with every card face up."""

from collections.abc import Sequence
from functools import cache

from bots.medium.knowledge import SeatKnowledge
from bots.medium.layouts import Holding
from euchre.cards import SUITS, Card, power, suit_of
from euchre.hand import winning_play
from euchre.seats import SEATS, left_of, team_of

# Cards are compared by their strength in a trick. None has this much.
_UNBEATABLE = 99
# A card to try, its strength, and the cards that it leaves.
_Option = tuple[Card, int, Holding]


class Solver:
    def __init__(self, knowledge: SeatKnowledge) -> None:
        self.knowledge, view = knowledge, knowledge.view
        self.players = len(SEATS) - len(view.sitting_out)
        self.next_seat = [left_of(seat) for seat in SEATS]
        for seat in SEATS:
            while self.next_seat[seat] in view.sitting_out:
                self.next_seat[seat] = left_of(self.next_seat[seat])
        self.is_ours = [team_of(seat) == knowledge.team for seat in SEATS]
        march, euchre = 4 if view.alone else 2, 2 if view.lone_defender is None else 4
        makers = [-euchre, -euchre, -euchre, 1, 1, march]
        self.worth = makers if knowledge.is_making else [-points for points in reversed(makers)]
        """This team's points, by the tricks that it takes."""
        self.least, self.most = self.worth[knowledge.won], self.worth[5 - knowledge.lost]
        self.suits, self.strengths = _tables(view.rules.cards, view.trump)
        self.led, self.top, self.winner = knowledge.led, 0, knowledge.seat
        if self.led:
            self.winner, best = winning_play(view.trick, view.trump)
            self.top = self.strengths[self.led][best]
        self.hands: list[Holding] = []
        self._options: dict[tuple[Holding, str | None, int], list[_Option]] = {}

    def points(self, hands: Sequence[Holding], card: Card) -> int:
        """What this team scores if the seat plays this card."""
        knowledge, seat, led = self.knowledge, self.knowledge.seat, self.led or self.suits[card]
        self.hands = list(hands)
        self.hands[seat] = hands[seat] - {card}
        top, winner = max((self.top, self.winner), (self.strengths[led][card], seat))
        played, won, lost = len(knowledge.view.trick) + 1, knowledge.won, knowledge.lost
        after = self.next_seat[seat]
        return self._search(after, played, led, top, winner, won, lost, self.least, self.most)

    def _search(
        self,
        seat: int,
        played: int,
        led: str | None,
        top: int,
        winner: int,
        won: int,
        lost: int,
        floor: int,
        ceiling: int,
    ) -> int:
        """Minimax with alpha-beta pruning. `top` is the strength of the trick's best card."""
        if played == self.players:
            won, lost = (won + 1, lost) if self.is_ours[winner] else (won, lost + 1)
            least, most = self.worth[won], self.worth[5 - lost]
            if least == most or least >= ceiling:
                return least
            if most <= floor:
                return most
            if won + lost == 4:
                return most if self._takes_last_trick(winner) else least
            seat, played, led, top = winner, 0, None, 0
            floor, ceiling = max(floor, least), min(ceiling, most)
        hand, is_ours, after = self.hands[seat], self.is_ours[seat], self.next_seat[seat]
        key = hand, led, _UNBEATABLE if led and self.is_ours[winner] == is_ours else top
        for card, strength, rest in self._options.get(key) or self._list_options(*key):
            self.hands[seat], suit = rest, led or self.suits[card]
            if strength > top:
                value = self._search(
                    after, played + 1, suit, strength, seat, won, lost, floor, ceiling
                )
            else:
                value = self._search(
                    after, played + 1, suit, top, winner, won, lost, floor, ceiling
                )
            if is_ours and value > floor:
                floor = value
            elif not is_ours and value < ceiling:
                ceiling = value
            if floor >= ceiling:
                break
        self.hands[seat] = hand
        return floor if is_ours else ceiling

    def _list_options(self, hand: Holding, led: str | None, to_beat: int) -> list[_Option]:
        """The legal cards, with the likeliest first, since that prunes the most."""
        suits, strengths = self.suits, self.strengths
        legal = [card for card in hand if suits[card] == led] or hand
        options = [(card, strengths[led or suits[card]][card], hand - {card}) for card in legal]
        options.sort(key=lambda option: -option[1] if option[1] > to_beat else option[1])
        self._options[hand, led, to_beat] = options
        return options

    def _takes_last_trick(self, leader: int) -> bool:
        (card,) = self.hands[leader]
        strengths = self.strengths[self.suits[card]]
        winner, top, seat = leader, strengths[card], leader
        while (seat := self.next_seat[seat]) != leader:
            (card,) = self.hands[seat]
            if strengths[card] > top:
                winner, top = seat, strengths[card]
        return self.is_ours[winner]


@cache
def _tables(
    pack: tuple[Card, ...], trump: str | None
) -> tuple[dict[Card, str], dict[str, dict[Card, int]]]:
    """Each card's suit, and by the suit led its strength, which is negative if it cannot win."""
    suits = {card: suit_of(card, trump) for card in pack}
    return suits, {
        led: {card: power(card, trump) + 1 if suits[card] in (led, trump) else -1 for card in pack}
        for led in SUITS
    }
