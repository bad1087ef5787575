"""One mistake in brief. It leaves out the best move, since it may yet come back as a puzzle."""

from typing import Any

from bots.situation import Situation
from bots.words import in_words, place, seat_name
from euchre import Move, View
from euchre.cards import suit_name
from euchre.seats import SEATS, team_of
from euchre_site.learn.models import Mistake
from euchre_site.review.links import to_analyzer, to_review
from euchre_site.review.scenes import on_the_table

# By how many seats the player is to the dealer's left.
_SEATS = ("Dealer", "First seat", "Second seat", "Third seat")


def shown(mistake: Mistake) -> dict[str, Any]:
    view = Situation.parse(mistake.situation).view()
    return {
        "ended_at": mistake.part.ended_at,
        "hand": mistake.hand,
        "caption": _caption(view),
        "table": on_the_table(view, [seat_name(view, seat) for seat in SEATS]),
        "held": view.hand,
        "trump": view.trump,
        "chose": in_words(view, Move.parse(mistake.move)),
        "cost": mistake.cost,
        "review": review_url(mistake),
        "analyzer": to_analyzer(mistake.situation),
    }


def review_url(mistake: Mistake) -> str:
    seat = int(mistake.situation["seat"])
    return to_review(mistake.part.match_id, seat=seat, hand_index=mistake.hand - 1, seq=mistake.seq)


def _caption(view: View) -> str:
    assert view.seat is not None and view.dealer is not None
    if view.trump is None or view.maker is None:
        ours, theirs = view.score[team_of(view.seat)], view.score[1 - team_of(view.seat)]
        return f"{_SEATS[(view.seat - view.dealer) % 4]}. Us {ours}, them {theirs}."
    maker = ("You", "They", "Partner", "They")[place(view, view.maker)]
    call = f"{maker} called {suit_name(view.trump)}{', alone' if view.alone else ''}."
    return (
        f"{call} Trick\N{NO-BREAK SPACE}{len(view.tricks) + 1}." if view.phase == "play" else call
    )
