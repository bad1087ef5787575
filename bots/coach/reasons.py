"""Finds what sets the best move apart from another, from the search and what the seat can see."""

from collections.abc import Iterator

from bots import odds
from bots.coach import bids, follows, keeping, leads
from bots.coach.claims import Claim, Kind, Reason
from bots.coach.contrast import Contrast
from bots.hard.evaluation import Evaluation
from bots.hard.search import equal_cards, is_settled
from bots.medium.blunders import is_needless_loner
from bots.medium.knowledge import SeatKnowledge
from euchre import Move, View

# In points. Cards that differ by less do about as well, and bids by less than CLOSE are close.
LEVEL = 0.02
CLOSE = 0.08
# A player would think of going alone with this chance of all five tricks.
_TEMPTING_MARCH = 0.15
# When the search can't tell the cards apart, only a good habit is worth a mention.
_HABITS = frozenset(
    {
        Kind.GUARD,
        Kind.HIGH_ENOUGH,
        Kind.KEEP_HIGHER,
        Kind.KEEP_THE_MAKERS_SUIT,
        Kind.KEEP_TRUMP,
        Kind.KEEP_WINNER,
        Kind.STOPS_THE_MARCH,
        Kind.THIRD_TRICK,
        Kind.TRUST_PARTNER,
        Kind.VOID,
    }
)


def explain(
    knowledge: SeatKnowledge, evaluation: Evaluation, best: Move, other: Move | None = None
) -> Reason:
    """Why the best move is better than the other, which is the runner-up unless it is given."""
    view = knowledge.view
    if len(view.legal) == 1:
        return Reason(best, None, Claim(Kind.FORCED))
    if view.phase == "play" and is_settled(knowledge):
        return Reason(best, other, Claim(Kind.SETTLED))
    other = other or _runner_up(knowledge, evaluation, best)
    at = Contrast(view, evaluation, best, other)
    is_card = view.phase in ("discard", "play")
    if is_card and any(best in run and other in run for run in equal_cards(knowledge)):
        return Reason(best, other, Claim(Kind.EQUALS, at.cards))

    margin = _margin(at, is_card)
    if margin == Claim(Kind.LEVEL):
        habit = next((claim for claim in points(at) if claim.kind in _HABITS), None)
        return Reason(best, other, margin, point=habit)
    if (point := next(points(at), None)) is None:
        point = _from_the_search(at)
        if abs(evaluation.gain(best, over=other).mean) < CLOSE:
            margin = margin or Claim(Kind.CLOSE)
    ground = (follows.ground(at) if view.trick else None) if is_card else bids.ground(at)
    return Reason(best, other, margin, None if ground == point else ground, point)


def points(at: Contrast) -> Iterator[Claim]:
    """Every idea that favors the best move over the other, most telling first."""
    if at.view.phase == "discard":
        return keeping.points(at)
    if at.view.phase == "play":
        return follows.points(at) if at.view.trick else leads.points(at)
    return bids.points(at)


def _runner_up(knowledge: SeatKnowledge, evaluation: Evaluation, best: Move) -> Move:
    """The best of the moves that a player would weigh against this one."""
    others = sorted((m for m in evaluation.moves if m != best), key=evaluation.value, reverse=True)
    if best.kind in ("discard", "play"):
        equals = next(run for run in equal_cards(knowledge) if best in run)
        others = [move for move in others if move not in equals] or others
        # Where two cards are as good as each other, the lesson is in the one that is not.
        apart = [m for m in others if abs(evaluation.gain(best, over=m).mean) >= LEVEL]
        return (apart or others)[0]
    lone = Move("call", best.suit, alone=True)
    if lone in others and evaluation.points(lone) > evaluation.points(best):
        return lone
    return next((m for m in others if _is_tempting(knowledge, evaluation, best, m)), others[0])


def _is_tempting(knowledge: SeatKnowledge, evaluation: Evaluation, best: Move, bid: Move) -> bool:
    if bid.kind == "swap":
        return best.kind != "swap"
    if best.alone and bid == Move("call", best.suit):
        return True
    if not bid.alone or Move("call", bid.suit) not in evaluation.moves:
        return True
    return (
        bid.suit == best.suit
        and not is_needless_loner(knowledge, bid)
        and evaluation.chance(bid, at_least=4) >= _TEMPTING_MARCH
    )


def _margin(at: Contrast, is_card: bool) -> Claim | None:
    gains = {move: at.evaluation.gain(at.best, over=move).mean for move in at.evaluation.moves}
    if is_card and all(abs(gain) < LEVEL for gain in gains.values()):
        return Claim(Kind.LEVEL)
    if not is_card and is_needless_loner(at, at.other):
        return None
    if gains[at.other] <= -CLOSE:
        return Claim(Kind.CONVENTION)
    return Claim(Kind.CLOSE) if gains[at.other] < (LEVEL if is_card else CLOSE) else None


def _from_the_search(at: Contrast) -> Claim | None:
    evaluation, moves = at.evaluation, (at.best, at.other)
    # With the hand lost, a defender plays for -1 rather than -2 or -4.
    march = 2 if at.is_making else -1
    scores, marches = ([evaluation.chance(m, least) for m in moves] for least in (1, march))
    if scores[0] - scores[1] >= 0.01:
        return Claim(Kind.SCORES_MORE_OFTEN, chances=tuple(scores))
    if at.view.maker is not None and marches[0] - marches[1] >= 0.01:
        return Claim(Kind.MARCHES_MORE_OFTEN, chances=tuple(marches))
    if evaluation.points(at.best) > evaluation.points(at.other):
        return Claim(Kind.AVERAGES_MORE)
    if gain_at_the_score(at.view, evaluation, *moves) >= LEVEL:
        return Claim(Kind.SCORE)
    # Only the network, or a convention, prefers it.
    return None if evaluation.gain(*moves).mean < CLOSE else Claim(Kind.JUDGMENT)


def gain_at_the_score(view: View, evaluation: Evaluation, best: Move, other: Move) -> float:
    """What the two moves' odds alone do for the match, without the network's opinion."""
    first, second = (evaluation.odds[evaluation.moves.index(move)] for move in (best, other))
    return float((first - second) @ odds.worth(view))
