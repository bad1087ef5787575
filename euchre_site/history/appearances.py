"""Reads each person's part in a match out of its log."""

from collections.abc import Sequence
from fractions import Fraction

from euchre import Hand
from euchre.deal import HAND_SIZE
from euchre.seats import left_of, partner_of, team_of
from euchre_site.history.models import Appearance, Result
from euchre_site.ratings.models import Board
from tables.log import Progress
from tables.models import By, Ending, Level, Match, Tenure
from tables.selectors import holders

OWN_MOVES_NEEDED = Fraction(2, 3)
# A match is long enough for a leaderboard with either of these.
POINTS_NEEDED, HANDS_NEEDED = 10, 8


def read(match: Match, progress: Progress, tenures: Sequence[Tenure]) -> list[Appearance]:
    # Someone who left and came back to another seat is counted for the later one.
    latest = {tenure.player_id: tenure for tenure in tenures if tenure.player_id is not None}
    return [_appearance(match, progress, tenures, tenure) for tenure in latest.values()]


def _appearance(
    match: Match, progress: Progress, tenures: Sequence[Tenure], own: Tenure
) -> Appearance:
    assert own.player_id is not None and match.ended_at
    game, seat, team = progress.game, own.position, team_of(own.position)
    hands = [*game.scored, *([game.hand] if game.hand else [])]
    held = [n for n in range(len(hands)) if holders(tenures, n)[seat].player_id == own.player_id]
    company = holders(tenures, held[-1])
    partner, left = company[partner_of(seat)], company[left_of(seat)]
    right = company[partner_of(left.position)]

    moves = [
        by == By.PERSON and number in held
        for number, hand in enumerate(hands)
        for (mover, _), by in zip(hand.moves, progress.by[number], strict=True)
        if mover == seat
    ]
    finished = match.ending == Ending.FINISHED
    results = {None: Result.TIED, team: Result.WON, 1 - team: Result.LOST}
    appearance = Appearance(
        match=match,
        player_id=own.player_id,
        seat=seat,
        ended_at=match.ended_at,
        public=match.public,
        finished=finished,
        result=results[game.winner] if finished else "",
        score_for=game.score[team],
        score_against=game.score[1 - team],
        absent=own.left_at is not None or sum(moves) < OWN_MOVES_NEEDED * len(moves),
        partner_id=partner.player_id,
        left_id=left.player_id,
        right_id=right.player_id,
        partner_level=partner.level,
        left_level=left.level,
        right_level=right.level,
    )
    long_enough = max(game.score) >= POINTS_NEEDED or len(hands) >= HANDS_NEEDED
    # A latecomer who could not have earned the win is not charged the match either.
    if finished and long_enough and not match.kind and not (appearance.absent and held[0] > 0):
        rivals = [tenure.level for tenure in tenures if team_of(tenure.position) != team]
        appearance.board = Board.EASY if Level.EASY in rivals else Board.WINS
    for number in held:
        if hands[number].over:
            _add_hand(appearance, hands[number], progress.by[number])
    return appearance


def _add_hand(figures: Appearance, hand: Hand, by: Sequence[str]) -> None:
    ranks = [card[0] for card in hand.deal.hands[figures.seat]]
    deck = len(hand.rules.cards)
    mean = HAND_SIZE * 4 / deck
    figures.hands += 1
    figures.jacks += ranks.count("J")
    figures.aces += ranks.count("A")
    figures.rank_mean += mean
    figures.rank_variance += mean * (1 - 4 / deck) * (deck - HAND_SIZE) / (deck - 1)
    if any(
        (seat, move.kind, maker) == (figures.seat, "call", By.PERSON)
        for (seat, move), maker in zip(hand.moves, by, strict=True)
    ):
        march = hand.result == "march"
        figures.calls += 1
        figures.euchred += hand.result == "euchred"
        figures.marches += march
        figures.loners += hand.alone
        figures.lone_marches += hand.alone and march
