"""What an uploaded file leaves out, and which decisions that keeps from being judged.

A record fills every gap with a guess, only so that the rules can play the hand through. This reads
the record's JSON, so that a long match needs no replay.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

from euchre import Match, Move, View
from euchre.cards import Card
from euchre.seats import SEATS
from euchre_site.history.finished import FinishedMatch

Cause = Literal["unknown_discard", "sat_out", "unknown_cards"]

REASONS: dict[Cause, str] = {
    "unknown_discard": "The file doesn’t say which card the dealer discarded.",
    "sat_out": "The file doesn’t give the cards of a player who sat out.",
    "unknown_cards": "The file doesn’t give all of the player’s cards.",
}


@dataclass(frozen=True)
class Gaps:
    """One hand's. Moves are named by their `seq` in the match."""

    guessed: frozenset[Card] = frozenset()
    """The cards that a player is only guessed to have held, or to have discarded."""
    causes: tuple[Cause | None, ...] = (None,) * len(SEATS)
    """For each seat, why its cards are not all known. None if they are."""
    left_out: frozenset[int] = frozenset()
    """The moves whose seat held a guessed card at the time."""
    known_from: int = 0
    """From this move on, no guessed card can come into play."""

    def may_analyze(self, seat: int) -> bool:
        """The analyzer starts from the five cards as dealt, so it needs them all."""
        return self.causes[seat] is None

    def may_try_again(self, seq: int) -> bool:
        return seq >= self.known_from


def in_hand(finished: FinishedMatch, number: int) -> Gaps:
    if finished.match:
        return Gaps()
    hand, first_seq = finished.data["hands"][number], finished.seqs[number]
    moves = [(each["seat"], Move.parse(each["move"])) for each in hand["moves"]]
    played = {move.cards[0] for _, move in moves if move.kind == "play"}
    playing = {seat for seat, move in moves if move.kind == "play"}
    unknown = set(hand.get("unknown", ())) - played
    # If a dealer discards and then sits out, a file's silence is read as burying the turned card.
    blind_discard = (
        hand["dealer"] not in playing
        and (hand["dealer"], Move("discard", cards=(hand["upcard"],))) in moves
    )
    if not (blind_discard or unknown):
        return Gaps()
    held = [unknown.intersection(cards) for cards in hand["hands"]]
    ever_held = [set(cards) for cards in held]
    left_out, known_from = set(), first_seq
    for seq, (seat, move) in enumerate(moves, first_seq):
        if move.kind == "discard" and blind_discard:
            # Any of the dealer's cards might be the one, so the hand is a guess from here on.
            held[seat].update(hand["hands"][seat], move.cards)
        if held[seat]:
            left_out.add(seq)
        ever_held[seat] |= held[seat]
        # Until trump is named, and while anyone may defend alone, every hand might yet be played.
        bidding = move.kind not in ("discard", "play")
        if any(held[each] for each in (SEATS if bidding else (*playing, seat))):
            known_from = seq + 1
        held[seat].difference_update(move.cards)
        if move.kind == "swap":
            held[seat] |= unknown.intersection(hand["kitty"][:3])
            ever_held[seat] |= held[seat]

    def cause(seat: int) -> Cause | None:
        if not ever_held[seat]:
            return None
        if blind_discard and seat == hand["dealer"] and not unknown & ever_held[seat]:
            return "unknown_discard"
        if playing and seat not in playing:
            return "sat_out"
        discarded = (seat, Move("discard", cards=tuple(ever_held[seat])))
        return "unknown_discard" if discarded in moves else "unknown_cards"

    guessed = frozenset().union(*ever_held)
    return Gaps(guessed, tuple(map(cause, SEATS)), frozenset(left_out), known_from)


def left_out(finished: FinishedMatch, hands: range) -> list[dict[str, Any]]:
    """The decisions of these hands that can't be judged. Their cards are never named."""
    found = []
    for number in hands:
        gaps, moves = in_hand(finished, number), finished.data["hands"][number]["moves"]
        for seq in sorted(gaps.left_out):
            made = moves[seq - finished.seqs[number]]
            cause = gaps.causes[made["seat"]]
            assert cause
            found.append(
                {
                    "seq": seq,
                    "seat": made["seat"],
                    "move": str(Move.parse(made["move"]).concealed()),
                    "cause": cause,
                    "reason": REASONS[cause],
                }
            )
    return found


def since_last_guess(match: Match, earlier: list[Gaps]) -> Match:
    """The match as if it began after the last scored hand that has a guess in it.

    Hard models each player on the scored hands, and works back through them for each one's score.
    So it is shown an unbroken run of true hands. `earlier` has the gaps of each scored hand.
    """
    dropped = max((at + 1 for at, gaps in enumerate(earlier) if gaps.guessed), default=0)
    if not dropped:
        return match
    assert match.hand
    rules = match.rules
    if rules.hands:
        rules = replace(rules, hands=rules.hands - dropped)
    hand = replace(match.hand, rules=rules)
    return replace(match, rules=rules, hand=hand, scored=match.scored[dropped:])


def without_guesses(view: View, gaps: Gaps) -> View:
    """A seat's view, with a discard or swap of its own that is a guess turned face down."""
    if not gaps.guessed:
        return view
    moves = [
        (seat, move.concealed() if gaps.guessed.intersection(move.cards) else move)
        for seat, move in view.moves
    ]
    return replace(view, moves=tuple(moves))
