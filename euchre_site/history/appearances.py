"""Reads each person's part in a match out of its log."""

from collections.abc import Sequence
from fractions import Fraction

from euchre import Hand
from euchre.deal import HAND_SIZE
from euchre.seats import left_of, partner_of, team_of
from euchre_site.history.models import Appearance, Board, Counting, CountingRules, Result
from tables import By, Ending, Level, MatchLog, holders
from tables.models import Match, Tenure

OWN_MOVES_NEEDED = Fraction(2, 3)
# A match is long enough for a leaderboard with either of these.
POINTS_NEEDED, HANDS_NEEDED = 10, 8


def read(counting: Counting, log: MatchLog, tenures: Sequence[Tenure]) -> list[Appearance]:
    # Someone who left and came back to another seat is counted for the later one.
    latest = {tenure.player_id: tenure for tenure in tenures if tenure.player_id is not None}
    return [_appearance(counting, log, tenures, tenure) for tenure in latest.values()]


def _appearance(
    counting: Counting, log: MatchLog, tenures: Sequence[Tenure], own: Tenure
) -> Appearance:
    match, game, hands = counting.match, log.game, log.hands
    assert own.player_id is not None and match.ended_at
    dealt_in = _hands_dealt_to(own, tenures, len(hands))
    appearance = Appearance(
        match=match,
        player_id=own.player_id,
        seat=own.position,
        ended_at=match.ended_at,
        public=match.public,
        finished=match.ending == Ending.FINISHED,
        absent=_was_absent(own, hands, log.by, dealt_in),
    )
    _set_result(appearance, game.score, game.winner)
    _set_other_players(appearance, holders(tenures, dealt_in[-1]))
    if _is_long_enough(counting, log) and _counts_for_a_board(
        match, appearance, came_late=dealt_in[0] > 0
    ):
        appearance.board = _board_of_wins(own.position, tenures)
    for number in dealt_in:
        if hands[number].over:
            appearance.hands += 1
            _add_cards_dealt(appearance, hands[number])
            _add_call(appearance, hands[number], log.by[number])
    return appearance


def _hands_dealt_to(own: Tenure, tenures: Sequence[Tenure], hand_count: int) -> list[int]:
    """The numbers of the hands in which this person held this seat."""
    return [
        number
        for number in range(hand_count)
        if holders(tenures, number)[own.position].player_id == own.player_id
    ]


def _was_absent(
    own: Tenure, hands: Sequence[Hand], played_by: Sequence[Sequence[str]], dealt_in: Sequence[int]
) -> bool:
    """Whether they left, or made too few of all the moves that their seat made in the match."""
    was_own_move = [
        by == By.PERSON and number in dealt_in
        for number, hand in enumerate(hands)
        for (seat, _), by in zip(hand.moves, played_by[number], strict=True)
        if seat == own.position
    ]
    return own.left_at is not None or sum(was_own_move) < OWN_MOVES_NEEDED * len(was_own_move)


def _set_result(appearance: Appearance, score: Sequence[int], winner: int | None) -> None:
    team = team_of(appearance.seat)
    appearance.score_for, appearance.score_against = score[team], score[1 - team]
    if appearance.finished:
        appearance.result = {None: Result.TIED, team: Result.WON, 1 - team: Result.LOST}[winner]


def _set_other_players(appearance: Appearance, seats: Sequence[Tenure]) -> None:
    partner, left = seats[partner_of(appearance.seat)], seats[left_of(appearance.seat)]
    right = seats[partner_of(left.position)]
    appearance.partner_id, appearance.partner_level = partner.player_id, partner.level
    appearance.left_id, appearance.left_level = left.player_id, left.level
    appearance.right_id, appearance.right_level = right.player_id, right.level


def _is_long_enough(counting: Counting, log: MatchLog) -> bool:
    """Neither a hand that was passed out nor the points of a head start make a match longer."""
    if counting.rules == CountingRules.FIRST:
        return max(log.game.score) >= POINTS_NEEDED or len(log.hands) >= HANDS_NEEDED
    played = [hand for hand in log.game.scored if hand.maker is not None]
    points = max(sum(hand.points[team] for hand in played) for team in (0, 1))
    return points >= POINTS_NEEDED or len(played) >= HANDS_NEEDED


def _counts_for_a_board(match: Match, appearance: Appearance, *, came_late: bool) -> bool:
    # A latecomer who could not have earned the win is not charged the match either.
    excused = came_late and appearance.absent
    return appearance.finished and match.get_policy().counts and not excused


def _board_of_wins(seat: int, tenures: Sequence[Tenure]) -> Board:
    """A match in which an Easy bot was ever an opponent goes on a board of its own."""
    levels = [tenure.level for tenure in tenures if team_of(tenure.position) != team_of(seat)]
    return Board.EASY if Level.EASY in levels else Board.WINS


def _add_cards_dealt(appearance: Appearance, hand: Hand) -> None:
    """The jacks and aces that they were dealt, and how many of one rank chance predicts."""
    ranks = [card[0] for card in hand.deal.hands[appearance.seat]]
    appearance.jacks += ranks.count("J")
    appearance.aces += ranks.count("A")
    # The mean and variance of a hypergeometric draw: a hand, from a deck with four of the rank.
    deck = len(hand.rules.cards)
    mean = HAND_SIZE * 4 / deck
    appearance.rank_mean += mean
    appearance.rank_variance += mean * (1 - 4 / deck) * (deck - HAND_SIZE) / (deck - 1)


def _add_call(appearance: Appearance, hand: Hand, played_by: Sequence[str]) -> None:
    """How the hand went, if they named trump in person."""
    called_in_person = any(
        seat == appearance.seat and move.kind == "call" and by == By.PERSON
        for (seat, move), by in zip(hand.moves, played_by, strict=True)
    )
    if called_in_person:
        march = hand.result == "march"
        appearance.calls += 1
        appearance.euchred += hand.result == "euchred"
        appearance.marches += march
        appearance.loners += hand.alone
        appearance.lone_marches += hand.alone and march
