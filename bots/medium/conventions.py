"""The conventions by which a person reads their partner's cards.

Each is a function that gives the moves that keep it, or nothing if it does not apply.
"""

from collections.abc import Callable, Collection, Iterator
from enum import Enum

from bots.medium.knowledge import SeatKnowledge
from bots.medium.point_count import strength, trumps_in
from euchre import Move
from euchre.cards import JOKER, NO_TRUMP, Card, left_bower, right_bower
from euchre.moves import PASS
from euchre.seats import partner_of

# With more points than this in next, first seat is expected to call.
_POINTS_FOR_NEXT = 16


class Convention(Enum):
    """Each value is the convention in a player's words."""

    LEAD_TRUMP_TO_PARTNER = "When your partner named trump, lead it: a bower if you have one"
    NO_TRUMP_LEAD_ON_DEFENSE = "On defense, don't open with trump"
    LEAD_AN_ACE = "Lead a side ace, from your shorter suit first"
    ACES_AGAINST_A_LONER = "Against a loner, lead an ace only when you have two"
    KEEP_THE_LONERS_SUITS = "Against a loner, keep the suits that the loner may still hold"
    TRUST_PARTNER = "Don't trump a trick that your partner is winning"
    WINNERS_FIRST = "When you are playing for all five tricks, run your winners first"
    HIGHER_TRUMP_FIRST = "Lead the higher of your last two trumps"
    TRUMP_HIGH = "Trump high when the high card costs nothing"
    GUARD_THE_LEFT = "Keep the left bower guarded"
    KEEP_ACES = "Keep your aces and trumps when you discard"
    MAKE_A_VOID = "Discard so as to empty a suit"
    CALL_NEXT = "In first seat, lean to next: the other suit of the color that was turned down"
    DONATE = "One point from home with no sure trick, order it up to stop a loner"


def breaches(
    knowledge: SeatKnowledge, waived: Collection[Convention] = ()
) -> dict[Move, Convention]:
    """Each legal move that breaks a convention, and which. Some legal move always breaks none."""
    return {
        move: convention for convention, barred in _rulings(knowledge, waived) for move in barred
    }


def _rulings(
    knowledge: SeatKnowledge, waived: Collection[Convention]
) -> Iterator[tuple[Convention, list[Move]]]:
    """What each convention bars. One that would bar every move left gives way to those before."""
    view, moves = knowledge.view, list(knowledge.view.legal)
    if view.phase in ("round_one", "round_two"):
        if knowledge.is_first_seat:
            convention, bids = _BIDDING[view.phase]
            if convention not in waived and (kept := bids(knowledge)):
                yield convention, [m for m in moves if m not in kept and m.kind != "swap"]
    elif view.phase in ("discard", "play"):
        rules = _BURYING if view.phase == "discard" else _FOLLOWING if view.trick else _LEADING
        for convention, rule in rules:
            cards = () if convention in waived else rule(knowledge)
            if cards and (kept := [move for move in moves if move.cards[0] in cards]):
                yield convention, [move for move in moves if move.cards[0] not in cards]
                moves = kept


def _lead_trump_to_partner(knowledge: SeatKnowledge) -> Collection[Card]:
    if knowledge.view.maker != partner_of(knowledge.seat) or knowledge.trumps_were_led:
        return ()
    has_led = any(plays[0][0] == knowledge.seat for plays in knowledge.tricks)
    if has_led or not knowledge.opponents_may_trump:
        return ()
    return [card for card in knowledge.trumps if card[0] in "JB"] or knowledge.trumps


def _no_trump_lead_on_defense(knowledge: SeatKnowledge) -> Collection[Card]:
    return () if knowledge.is_making or knowledge.tricks else knowledge.side_cards


def _lead_an_ace(knowledge: SeatKnowledge) -> Collection[Card]:
    if knowledge.tricks or knowledge.view.alone or (knowledge.is_making and knowledge.trumps):
        return ()
    if knowledge.trump == NO_TRUMP:
        return ()
    shortest = min(map(knowledge.length, knowledge.aces), default=0)
    return [ace for ace in knowledge.aces if knowledge.length(ace) == shortest]


def _aces_against_a_loner(knowledge: SeatKnowledge) -> Collection[Card]:
    if knowledge.tricks or not knowledge.must_stop_a_loner:
        return ()
    if len(knowledge.aces) > 1:
        return knowledge.aces
    return [card for card in knowledge.side_cards if card not in knowledge.aces]


def _winners_first(knowledge: SeatKnowledge) -> Collection[Card]:
    if not knowledge.is_marching:
        return ()
    bosses = [card for card in knowledge.side_cards if knowledge.is_boss(card)]
    has_top_trump = knowledge.trumps and (
        knowledge.is_boss(knowledge.trumps[-1]) or not knowledge.opponents_may_trump
    )
    return [*knowledge.trumps, *bosses] if bosses or has_top_trump else ()


def _higher_trump_first(knowledge: SeatKnowledge) -> Collection[Card]:
    view, trumps = knowledge.view, knowledge.trumps
    needs_both = knowledge.is_making and len(view.hand) == 2 and knowledge.won == 1
    if len(trumps) != 2 or not (knowledge.is_marching or needs_both):
        return ()
    if knowledge.cards_above(trumps[0]) == knowledge.cards_above(trumps[1]):
        return ()
    return [card for card in view.hand if card != trumps[0]]


def _trust_partner(knowledge: SeatKnowledge) -> Collection[Card]:
    return knowledge.side_cards if knowledge.partner_is_winning else ()


def _guard_the_left(knowledge: SeatKnowledge) -> Collection[Card]:
    view, trumps = knowledge.view, knowledge.trumps
    if knowledge.is_making or len(trumps) != 2 or trumps[1] != left_bower(knowledge.trump):
        return ()
    if right_bower(knowledge.trump) not in knowledge.outstanding:
        return ()
    if view.trick and any(map(knowledge.takes_lead, trumps)):
        may_be_overtrumped = any(
            (knowledge.must_stop_a_loner or knowledge.led in knowledge.voids[seat])
            and knowledge.may_hold(seat, knowledge.trump)
            for seat in knowledge.opponents_to_play
        )
        if not may_be_overtrumped:
            return ()
    return knowledge.side_cards


def _trump_high(knowledge: SeatKnowledge) -> Collection[Card]:
    if knowledge.led == knowledge.trump or not any(
        knowledge.may_hold(seat, knowledge.trump) for seat in knowledge.opponents_to_play
    ):
        return ()
    bosses = [card for card in knowledge.trumps if knowledge.is_boss(card)]
    # The top trumps that remain must be enough to draw those that are out.
    if len(bosses) <= min(len(knowledge.out_in(knowledge.trump)), 2):
        return ()
    return [*bosses, *knowledge.side_cards]


def _keep_the_loners_suits(knowledge: SeatKnowledge) -> Collection[Card]:
    maker = knowledge.view.maker
    if maker is None or not knowledge.must_stop_a_loner or knowledge.partner_is_winning:
        return ()
    side = knowledge.side_cards
    if any(knowledge.suit(card) == knowledge.led for card in side):
        return ()
    useless = [card for card in side if not knowledge.may_hold(maker, knowledge.suit(card))]
    return [*useless, *knowledge.trumps] if useless else ()


def _keep_aces(knowledge: SeatKnowledge) -> Collection[Card]:
    side = knowledge.side_cards
    return [card for card in side if card not in knowledge.aces] or side


def _make_a_void(knowledge: SeatKnowledge) -> Collection[Card]:
    singles = [card for card in knowledge.side_cards if knowledge.length(card) == 1]
    return singles if knowledge.trumps else ()


def _call_next(knowledge: SeatKnowledge) -> Collection[Move]:
    view, suit = knowledge.view, knowledge.next_suit
    points = strength(view.hand, suit)
    calls = [move for move in view.legal if move.kind == "call"]
    if all(move.suit != suit for move in calls):
        return ()
    kept = [m for m in calls if m.suit in (suit, NO_TRUMP) or strength(view.hand, m.suit) > points]
    return kept if points > _POINTS_FOR_NEXT else [*kept, PASS]


def _donate(knowledge: SeatKnowledge) -> Collection[Move]:
    view, suit = knowledge.view, knowledge.upcard[1]
    needed = knowledge.points_needed(knowledge.team), knowledge.points_needed(1 - knowledge.team)
    if needed not in ((1, 3), (1, 4)):
        return ()
    trumps = trumps_in(view.hand, suit)
    # Each of these takes a trick, given a trump to spare for each one above it.
    ranking = [right_bower(suit), left_bower(suit), f"A{suit}", f"K{suit}"]
    tops = [JOKER, *ranking] if view.rules.benny else ranking
    if any(card in trumps for card in tops[: len(trumps)]):
        return ()
    return [move for move in view.legal if move.kind == "call"]


_Rules = tuple[tuple[Convention, Callable[[SeatKnowledge], Collection[Card]]], ...]
_LEADING: _Rules = (
    (Convention.LEAD_TRUMP_TO_PARTNER, _lead_trump_to_partner),
    (Convention.NO_TRUMP_LEAD_ON_DEFENSE, _no_trump_lead_on_defense),
    (Convention.ACES_AGAINST_A_LONER, _aces_against_a_loner),
    (Convention.LEAD_AN_ACE, _lead_an_ace),
    (Convention.WINNERS_FIRST, _winners_first),
    (Convention.HIGHER_TRUMP_FIRST, _higher_trump_first),
    (Convention.GUARD_THE_LEFT, _guard_the_left),
)
_FOLLOWING: _Rules = (
    (Convention.TRUST_PARTNER, _trust_partner),
    (Convention.GUARD_THE_LEFT, _guard_the_left),
    (Convention.TRUMP_HIGH, _trump_high),
    (Convention.KEEP_THE_LONERS_SUITS, _keep_the_loners_suits),
)
_BURYING: _Rules = ((Convention.KEEP_ACES, _keep_aces), (Convention.MAKE_A_VOID, _make_a_void))
_BIDDING = {
    "round_one": (Convention.DONATE, _donate),
    "round_two": (Convention.CALL_NEXT, _call_next),
}
