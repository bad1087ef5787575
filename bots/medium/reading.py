"""What the play so far says about the other hands.

A tell is a sort of play, a kind of card that it passed over, and how many times as likely the play
is from a hand that holds such a card. `python -m bots.lab.fit_tells` measures them.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bots.medium.knowledge import SeatKnowledge
from euchre.cards import Card
from euchre.hand import Plays
from euchre.seats import SEATS, partner_of

FITTED = Path(__file__).with_name("tells.json")
_TELLS: dict[str, dict[str, float]] = json.loads(FITTED.read_text())

Tell = tuple[set[Card], float]


def tells(knowledge: SeatKnowledge) -> list[list[Tell]]:
    """By seat: sets of hidden cards, each with the odds of its play if it holds any of them."""
    found: list[list[Tell]] = [[] for _ in SEATS]
    for seat, play, passed_over in clues(knowledge):
        for kind, odds in _TELLS.get(play, {}).items():
            if kind in passed_over:
                found[seat].append((passed_over[kind], odds))
    return found


def clues(knowledge: SeatKnowledge) -> Iterator[tuple[int, str, dict[str, set[Card]]]]:
    """Each play of another seat: what sort it was, and by kind the hidden cards it passed over."""
    replay = _Replay(knowledge)
    for number, plays in enumerate(knowledge.tricks):
        (winner, best), led = plays[0], knowledge.suit(plays[0][1])
        for turn, (seat, card) in enumerate(plays):
            if seat != knowledge.seat and not turn:
                play = replay.name_lead(knowledge.tricks[:number], seat, card)
                yield seat, play, replay.passed_over(card, None, None)
            elif seat != knowledge.seat:
                play = replay.name_follow(plays[: turn + 1], winner, best)
                yield seat, play, replay.passed_over(card, led, best)
            if replay.beats(card, best):
                winner, best = seat, card
            replay.unplayed[replay.suit[card]].remove(card)


class _Replay:
    """The hand as it stood when each card was played."""

    def __init__(self, knowledge: SeatKnowledge) -> None:
        self.knowledge, self.trump, pack = knowledge, knowledge.trump, knowledge.view.rules.cards
        self.suit = {card: knowledge.suit(card) for card in pack}
        self.power = {card: knowledge.power(card) for card in pack}
        self.unplayed: dict[str, list[Card]] = defaultdict(list)
        """By suit, from the highest."""
        for card in sorted(pack, key=self.power.__getitem__, reverse=True):
            if knowledge.picked_up or card != knowledge.upcard:
                self.unplayed[self.suit[card]].append(card)

    def above(self, card: Card) -> int:
        """How many higher cards of its suit had yet to be played."""
        return self.unplayed[self.suit[card]].index(card)

    def beats(self, card: Card, best: Card) -> bool:
        may_win = self.suit[card] in (self.suit[best], self.trump)
        return may_win and self.power[card] > self.power[best]

    def role(self, seat: int) -> str:
        view = self.knowledge.view
        if view.alone:
            return "loner" if seat == view.maker else "loner's opponent"
        if seat == view.maker:
            return "maker"
        return "maker's partner" if partner_of(seat) == view.maker else "defender"

    def name_lead(self, earlier: list[Plays], seat: int, card: Card) -> str:
        is_trump = self.suit[card] == self.trump
        verb = "leads" if earlier else "opens with"
        if not is_trump and any(self.suit[plays[0][1]] == self.trump for plays in earlier):
            verb = "switches to"
        height = "low" if self.above(card) else "top"
        return f"{self.role(seat)} {verb} a {height} {'trump' if is_trump else 'side card'}"

    def name_follow(self, plays: Plays, winner: int, best: Card) -> str:
        view, (seat, card) = self.knowledge.view, plays[-1]
        is_last = len(plays) == len(SEATS) - len(view.sitting_out)
        is_trump = self.suit[card] == self.trump
        if self.suit[card] == self.suit[plays[0][1]]:
            if self.beats(card, best):
                return "wins last" if is_last else "goes up in trump" if is_trump else "goes up"
            whom = "partner" if winner == partner_of(seat) else "an opponent"
            return f"plays a trump under {whom}" if is_trump else f"plays under {whom}"
        if not is_trump:
            return self._name_throw(plays, winner, best, is_last=is_last)
        if self.beats(card, best):
            return "trumps last" if is_last else "trumps"
        return "undertrumps"

    def _name_throw(self, plays: Plays, winner: int, best: Card, *, is_last: bool) -> str:
        alone, (seat, card) = self.knowledge.view.alone, plays[-1]
        if not alone and not self.above(card):
            return "throws a top card"
        is_trumped = self.suit[best] == self.trump
        if is_trumped and self.role(seat) == "loner's opponent":
            return "throws to a loner"
        is_high = is_trumped or not any(self.beats(c, best) for c in self.unplayed[self.suit[best]])
        if winner == partner_of(seat):
            return f"throws on partner's {'winner' if is_high or is_last else 'low card'}"
        if len(plays) == 2 and not is_high and not alone:
            return "throws second on a low card"
        return "throws on an opponent's trick"

    def passed_over(self, card: Card, led: str | None, best: Card | None) -> dict[str, set[Card]]:
        """By kind, the hidden cards that could have been played instead of this one."""
        knowledge, kinds = self.knowledge, defaultdict(set)
        for other in knowledge.out_in(led) if self.suit[card] == led else knowledge.outstanding:
            is_same_suit = self.suit[other] == self.suit[card]
            name = self._name_in_suit if is_same_suit else self._name_in_another_suit
            kinds[name(other, card, best)].add(other)
        return kinds

    def _name_in_suit(self, other: Card, card: Card, best: Card | None) -> str:
        above = self.above(other)
        if best and self.beats(other, best) and not self.beats(card, best):
            return "winner" if above else "top winner"
        steps_down = above - self.above(card)
        if abs(steps_down) == 1:
            return "next down" if steps_down > 0 else "next up"
        if steps_down > 0:
            return "cheaper winner" if best and self.beats(other, best) else "lower"
        return "higher" if above else "top"

    def _name_in_another_suit(self, other: Card, card: Card, best: Card | None) -> str:
        above = self.above(other)
        if self.suit[other] == self.trump:
            if best and not self.beats(other, best):
                return "losing trump"
            return {0: "top trump", 1: "second trump"}.get(above, "trump")
        if not above:
            return "side top"
        steps_down = above - self.above(card)
        if steps_down > 1 and self.above(card) < 2:
            return "side much lower"
        return "side lower" if steps_down > 0 else "side higher"
