"""Sorts a mistake into a kind that a club player would recognize, and could do something about."""

from enum import StrEnum

from bots.themes import Theme
from euchre import Move, View
from euchre.cards import left_bower, suit_of
from euchre.seats import team_of


class Kind(StrEnum):
    """The values are stored."""

    MISSED_ORDER = "missed_order"
    THIN_ORDER = "thin_order"
    MISSED_NEXT = "missed_next"
    MISSED_CALL = "missed_call"
    THIN_CALL = "thin_call"
    WRONG_SUIT = "wrong_suit"
    MISSED_LONER = "missed_loner"
    THIN_LONER = "thin_loner"
    DISCARD = "discard"
    LONER_DEFENSE = "loner_defense"
    DEFENDERS_OPENING = "defenders_opening"
    MAKERS_OPENING = "makers_opening"
    TRUMP_NOT_LED = "trump_not_led"
    TRUMP_LED = "trump_led"
    LATER_LEAD = "later_lead"
    NOT_TRUMPING = "not_trumping"
    WASTED_TRUMP = "wasted_trump"
    THROWING_OFF = "throwing_off"
    HIGH_OR_LOW = "high_or_low"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def advice(self) -> str:
        return _WORDS[self][1]

    @property
    def drill(self) -> Theme:
        return _WORDS[self][2]


_WORDS = {
    Kind.MISSED_ORDER: (
        "Passing hands you should order up",
        "You need three tricks between you, so count on your partner for one. When your side "
        "deals, the turned card is yours too.",
        Theme.ORDERING_UP,
    ),
    Kind.THIN_ORDER: (
        "Ordering up too thin",
        "A euchre costs two points. Ask who gets the turned card, and whether your hand would "
        "do better in another suit or on defense.",
        Theme.ORDERING_UP,
    ),
    Kind.MISSED_NEXT: (
        "Not calling next",
        "When they turn a card down, they seldom hold the bowers of its color. The other suit "
        "of that color takes less to call.",
        Theme.NEXT,
    ),
    Kind.MISSED_CALL: (
        "Passing when you should name trump",
        "A pass in the second round can hand them their best suit. If you can’t stop it, a fair "
        "hand is worth a call.",
        Theme.NAMING_TRUMP,
    ),
    Kind.THIN_CALL: (
        "Naming trump too thin",
        "If you can stop whatever they call, pass and play for the euchre.",
        Theme.NAMING_TRUMP,
    ),
    Kind.WRONG_SUIT: (
        "Naming the wrong suit",
        "Count the left bower in each suit, and remember which color was turned down, and by whom.",
        Theme.NAMING_TRUMP,
    ),
    Kind.MISSED_LONER: (
        "Missing loners",
        "A loner that takes three tricks still scores a point. With three sure tricks and a "
        "shot at five, go alone.",
        Theme.LONERS,
    ),
    Kind.THIN_LONER: (
        "Going alone when you need your partner",
        "If three tricks are in doubt, or all five are out of reach, take your partner along.",
        Theme.LONERS,
    ),
    Kind.DISCARD: (
        "Discarding the wrong card",
        "As a rule, keep trump and aces, and get rid of a whole suit so that you can trump it.",
        Theme.DISCARDS,
    ),
    Kind.LONER_DEFENSE: (
        "Defending against a loner",
        "One trick saves three points. Keep the card that can win it, and let your partner "
        "guard another suit.",
        Theme.LONER_DEFENSE,
    ),
    Kind.DEFENDERS_OPENING: (
        "Opening leads on defense",
        "As a rule, lead an ace or a single card on the side. Leading trump does the makers’ "
        "work for them.",
        Theme.OPENING_LEADS,
    ),
    Kind.MAKERS_OPENING: (
        "Opening leads when your side called",
        "Lead trump when your side has the top of it, so that your aces are safe. With thin "
        "trump, save it for trumping in.",
        Theme.OPENING_LEADS,
    ),
    Kind.TRUMP_NOT_LED: (
        "Not pulling trump",
        "Count the trump that is still out. Pull theirs before you lead your winners on the side.",
        Theme.SECOND_LEADS,
    ),
    Kind.TRUMP_LED: (
        "Leading trump when you should save it",
        "A trump lead pulls your partner’s too, and spends your way back into the lead.",
        Theme.SECOND_LEADS,
    ),
    Kind.LATER_LEAD: (
        "Leads later in the hand",
        "Keep track of which cards are now the highest, and who is out of which suit.",
        Theme.ENDINGS,
    ),
    Kind.NOT_TRUMPING: (
        "Not trumping in",
        "A small trump may get only one chance. Use it, unless your partner is likely to take "
        "the trick.",
        Theme.FOLLOWING,
    ),
    Kind.WASTED_TRUMP: (
        "Trumping when you should throw off",
        "Give your partner a chance at the trick, and keep the trump that guards your left or "
        "your ace.",
        Theme.FOLLOWING,
    ),
    Kind.THROWING_OFF: (
        "Throwing off the wrong card",
        "Keep a card that can still win a trick, and empty a suit while you have trump.",
        Theme.FOLLOWING,
    ),
    Kind.HIGH_OR_LOW: (
        "Playing too high or too low",
        "See who is still to play. Go high enough to win the trick, and no higher.",
        Theme.FOLLOWING,
    ),
}


def kind_of(view: View, move: Move, best: Move) -> Kind | None:
    """None for a choice that only a house rule offers, such as a farmer's swap."""
    if view.phase in ("round_one", "round_two") and "swap" not in (move.kind, best.kind):
        return _of_a_bid(view, move, best)
    if move.kind == "discard":
        return Kind.DISCARD
    return _of_a_card(view, move, best) if move.kind == "play" else None


def _of_a_bid(view: View, move: Move, best: Move) -> Kind:
    first_round = view.phase == "round_one"
    if best.kind == "pass":
        return Kind.THIN_ORDER if first_round else Kind.THIN_CALL
    if move.kind == "pass":
        if first_round:
            return Kind.MISSED_ORDER
        return Kind.MISSED_NEXT if _is_next(view, best) else Kind.MISSED_CALL
    if move.suit != best.suit:
        return Kind.WRONG_SUIT
    return Kind.MISSED_LONER if best.alone else Kind.THIN_LONER


def _is_next(view: View, call: Move) -> bool:
    """The other suit of the color that the opponents turned down."""
    assert view.seat is not None and view.dealer is not None and view.upcard
    they_dealt = team_of(view.dealer) != team_of(view.seat)
    return they_dealt and left_bower(call.suit) == f"J{view.upcard[1]}"


def _of_a_card(view: View, move: Move, best: Move) -> Kind:
    assert view.seat is not None and view.maker is not None
    making = team_of(view.maker) == team_of(view.seat)
    if view.alone and not making:
        return Kind.LONER_DEFENSE
    played, better = (suit_of(each.cards[0], view.trump) for each in (move, best))
    if not view.trick:
        if not view.tricks:
            return Kind.MAKERS_OPENING if making else Kind.DEFENDERS_OPENING
        if played == better or view.trump not in (played, better):
            return Kind.LATER_LEAD
        return Kind.TRUMP_LED if played == view.trump else Kind.TRUMP_NOT_LED
    led = suit_of(view.trick[0][1], view.trump)
    if played == led or played == better == view.trump:
        return Kind.HIGH_OR_LOW
    if played == view.trump:
        return Kind.WASTED_TRUMP
    return Kind.NOT_TRUMPING if better == view.trump else Kind.THROWING_OFF
