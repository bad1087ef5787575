"""Puts a reason's claims into words.

No sentence says "you", so that the same one serves a hint, and a review of anybody's move.
"""

from collections.abc import Iterator

from bots.coach.claims import Claim, Kind, Reason
from euchre import View
from euchre.cards import (
    JOKER,
    NO_TRUMP,
    Card,
    card_name,
    left_bower,
    right_bower,
    suit_name,
    suit_of,
)
from euchre.seats import left_of, partner_of, team_of

# Characters that fit under the cards on a small phone.
LONGEST = 130

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

# The fields are those of `_fields`. {a} and {b} are the claim's first two cards.
_SENTENCES = {
    Kind.FORCED: "it is the only {choice}",
    Kind.BLIND: "the dealer calls blind, so any suit is as good",
    Kind.SETTLED: "any card will do: the points for this hand are already settled",
    Kind.EQUALS: "it makes no difference: no card still out ranks between {a} and {b}",
    Kind.LEVEL: "the choices are about equal",
    Kind.CLOSE: "it is a close call",
    Kind.CONVENTION: "it is the choice that a partner expects",
    Kind.CANNOT_WIN: "this hand can't beat {a}",
    Kind.PARTNER_IS_WINNING: "partner is winning the trick",
    Kind.MUST_BEAT_PARTNER: "every card that can be played beats partner's",
    Kind.VOID_IN_LED: "this hand is void in {suit}, and can trump",
    Kind.STRONG: "{call} makes it {often}",
    Kind.THIN: "{call} makes it {rarely}",
    Kind.WEAK: "{weak_call} is euchred {often}",
    Kind.BEST_OF_A_STUCK_HAND: "the dealer is stuck, and is best off in {suit}{with_holding}",
    Kind.UNBEATABLE: "these five trump are the highest, so a loner takes all five",
    Kind.LONER: "{call} marches {often}",
    Kind.LONER_WINS: "go alone: only a lone march wins the game on this hand",
    Kind.SAFE_LONER: "going alone adds little risk, and a march would score 4",
    Kind.NEEDS_PARTNER: "keep partner in: a loner marches {rarely}",
    Kind.LONER_RISKS_A_EUCHRE: "keep partner in: alone, it is euchred {often}",
    Kind.LONER_NOT_NEEDED: "keep partner in: 2 points are enough for the game",
    Kind.ONLY_ALONE: "ordering up means going alone here, so leave it to partner",
    Kind.BLOCK_A_LONER: (
        "donate: after a pass they score a loner {often}, and a euchre costs only 2"
    ),
    Kind.DONATE: "donate: a euchre gives them only 2 points, but their loner would win the game",
    Kind.POINT_WINS: "one point wins the game",
    Kind.EUCHRE_LOSES: "a euchre would give them the game",
    Kind.NEXT: "call next: they passed on {turned}, so they may lack the {color} bowers",
    Kind.CROSS: "cross: partner turned down {turned}, so may be better in {color}",
    Kind.THEIR_COLOR: (
        "crossing is risky: they passed on {turned}, so they may hold the {color} bowers"
    ),
    Kind.PARTNER_TURNED_DOWN: "partner turned down {turned}, so expect little help in next",
    Kind.PARTNER_GETS_UPCARD: "partner gets {a}",
    Kind.OPPONENT_GETS_UPCARD: "ordering up hands the dealer {a}",
    Kind.THIRD_SEAT: "third seat needs more: partner passed, and the dealer gains a trump",
    Kind.FIRST_LEAD: "first seat also has the lead",
    Kind.DISCARD_MAKES_A_VOID: "the discard can make a void in {suit}",
    Kind.PASSING_HELPS_THEM: "after a pass, they score {often}",
    Kind.WAIT_FOR_NEXT: "wait for next: this hand is better in {suit}, and bids first",
    Kind.WAIT_FOR_A_SUIT: "wait for round two: this hand is better in {suit}",
    Kind.WAIT_TO_EUCHRE: "but wait: if they pick it up, a euchre scores 2",
    Kind.STICK_THE_DEALER: "pass, and a stuck dealer may be euchred for 2",
    Kind.PARTNER_MAY_GO_ALONE: "but partner can still pick it up, and may go alone",
    Kind.PARTNER_MAY_PICK_UP: "leave it to partner, who can pick it up or turn it down",
    Kind.PARTNER_MAY_CALL: "but partner has yet to bid, and may have a better suit",
    Kind.PASS_PAYS_MORE: "but that is mostly 1 point, and a pass brings 2 or more {often}",
    Kind.EUCHRE_COSTS_TWO: "that is mostly for 1 point, and a euchre costs 2",
    Kind.MORE_TRUMP: "{best_suit} gives this hand {best_count} trump, and {suit} {trump_count}",
    Kind.HIGHER_TRUMP: "{best_suit} gives this hand {a}, and {suit} only {b_in_suit}",
    Kind.SIDE_ACE: "{a} can win a trick without being trump",
    Kind.FEW_ACES: "no trump needs aces, and this hand has {ace_count}",
    Kind.NO_LONG_SUIT: "{suit} would give this hand {trump_count} trump",
    Kind.DEFEND_ALONE: "defending alone euchres them {often}, and that scores 4",
    Kind.DEFEND_TOGETHER: "keep partner in to stop the loner: a lone euchre has odds of {percent}",
    Kind.SWAP: "these three low cards are unlikely to win a trick, so trade them for the kitty",
    Kind.SWAP_KEEPS: "keep {a}, which would be trump if the card is ordered up",
    Kind.ALL_WINNERS: "the rest of the tricks are sure, if trump is drawn first from the top",
    Kind.TRUMP_TO_PARTNER: "partner named trump, so lead it, and help to draw the other side's",
    Kind.BOWER_TO_PARTNER: "partner named trump, so lead {a}: it draws trump, and partner sees it",
    Kind.TOP_TRUMP: "they can't beat {a}, and it draws their trump",
    Kind.DRAW_FOR_A_WINNER: "draw trump first, so that {a} is less likely to be trumped",
    Kind.DRIVE_OUT: "this lead may drive out {b}, and make {a} good",
    Kind.DRAW_TRUMP: "lead trump to draw theirs, before they can use it on a side suit",
    Kind.DRAW_THE_MAKERS_TRUMP: (
        "a trump lead pulls the makers' trump, before they can use it on a side suit"
    ),
    Kind.RUN_TRUMP: "they have no trump, so {a} is a sure trick, and makes them discard first",
    Kind.NO_TRUMP_TO_DRAW: "they have no trump to draw, so save trump for later",
    Kind.NO_TRUMP_LEAD_ON_DEFENSE: (
        "on defense, open with a side suit: a trump lead helps the makers"
    ),
    Kind.TRUMP_FOR_THE_LAST_TRICK: "lead the side card now, and keep {a} for the last trick",
    Kind.TRUMP_IN_RESERVE: "lead a side suit, and keep {a} to trump in with later",
    Kind.SURE_WINNER: "{a} is a sure trick: they can't top it or trump it",
    Kind.TOP_OF_SUIT: "{a} is {a_high}, and wins unless it is trumped",
    Kind.HOLD_THE_ACE: "against a loner, hold an only ace: it may catch the loner's last card",
    Kind.SHORTER_ACE: "of two aces, lead the one from the shorter suit",
    Kind.TWO_ACES: "against a loner, lead one of two aces, so as not to guess which to keep",
    Kind.PARTNER_CAN_TRUMP: "partner is void in {suit}, and may trump this lead",
    Kind.PARTNER_MAY_BE_VOID: (
        "fewer {a_suit} than {b_suit} are out, so partner has a better chance to trump this lead"
    ),
    Kind.OPPONENT_CAN_TRUMP: "stay off {suit}: {who} is void there, and could trump",
    Kind.FORCE_A_TRUMP: "{who} is void in {suit}, and must spend a trump to win this lead",
    Kind.LESS_LIKELY_TRUMPED: (
        "more {a_suit} than {b_suit} are out, so this lead is less likely to be trumped"
    ),
    Kind.AVOID_NEXT: (
        "stay off next: with its jack gone to trump, {b_suit} is more likely to be trumped"
    ),
    Kind.WINNER_CAN_WAIT: "give up a loser now, and keep {a} for a later trick",
    Kind.LEAD_HIGH: "lead high: {b} would let them win the trick more cheaply",
    Kind.LEAD_LOW: "lead low, and keep {a} for a later trick",
    Kind.LONG_SUIT: "in no trump, lead the long suit: its small {suit} may win at the end",
    Kind.THIRD_TRICK: "{a} takes the third trick, which {outcome}",
    Kind.STOPS_THE_MARCH: "{a} takes the trick, which stops the march",
    Kind.LAST_CHANCE: "they have two tricks and are winning this one, so go for it with {a}",
    Kind.TRUMP_IN: "this hand is void in {suit}, so trump their {b_bare} with {a}",
    Kind.OVERTRUMP: "this hand is void in {suit} too, so overtrump with {a}",
    Kind.WINS: "take the trick: {a} is sure to win it",
    Kind.FORCES_HIGHER: "cover {b}, so that they need a higher card to win the trick",
    Kind.PARTNER_MAY_LOSE: "partner's {b_bare} may not hold, with {who} still to play",
    Kind.TAKE_THE_LEAD: "take the trick from partner, to be on lead with {a}",
    Kind.TRUST_PARTNER: "partner is winning the trick with {b}, so save {a}",
    Kind.PARTNER_PLAYS_LAST: "partner plays last and may win this trick, so save {a}",
    Kind.WOULD_BE_BEATEN: "save {a}: {who} is still to play, and could beat it",
    Kind.WINS_LATER: "{a} is a sure trick later, so get rid of a loser now",
    Kind.HIGH_ENOUGH: "{a} beats what has been played, so save {b}",
    Kind.GO_HIGH: "go high: {who} is still to play, and could beat {b}",
    Kind.GUARD: "keep {a} guarded, so that {b} can't catch it",
    Kind.KEEP_TRUMP: "give up a side card, and keep {a}: trump is worth more",
    Kind.KEEP_WINNER: "keep {a}: it is {a_high}, and {a_wins}",
    Kind.KEEP_THE_MAKERS_SUIT: "{who} is void in {suit}, so keep the {a_one} instead",
    Kind.VOID: "make a void in {suit}, to be able to trump them",
    Kind.BETTER_VOID: "either makes a void, but more {a_suit} than {b_suit} are out to be trumped",
    Kind.TOWARD_A_VOID: "shorten {suit}, the suit that is nearer to a void",
    Kind.KEEP_HIGHER: "give up the low card, and keep {a}",
    Kind.KEEP_BETTER: "keep {a}, which has a better chance of a trick than {b}",
    Kind.KEEP_BEHIND_A_WINNER: "keep {a}, which may win once {b} has drawn the suit",
    Kind.KEEP_THE_LIVELIER_SUIT: (
        "keep {a}: more {a_suit} than {b_suit} are out, so that suit is likelier to be led"
    ),
    Kind.KEEP_BOTH_SUITS: "keep a card in both suits: give up a spare {b_one}, since {b} remains",
    Kind.SCORE: "at this score it does more to win the game, though it averages fewer points",
    Kind.SCORES_MORE_OFTEN: (
        "this way the team scores {percent} of the time, against {others_percent} with {other}"
    ),
    Kind.MARCHES_MORE_OFTEN: (
        "this way the team {march} {percent} of the time, against {others_percent} with {other}"
    ),
    Kind.JUDGMENT: "the odds are much the same with {other}, so it is a matter of judgment",
    Kind.AVERAGES_MORE: "it averages more points than {other}",
}
_OPENINGS = {Kind.LEVEL: "About equal", Kind.CLOSE: "Close call", Kind.CONVENTION: "By convention"}


def worded(view: View, reason: Reason) -> str:
    """One or two sentences: the fullest version that fits."""
    *fuller, shortest = _versions(view, reason)
    return next((text for text in fuller if len(text) <= LONGEST), shortest)


def _versions(view: View, reason: Reason) -> Iterator[str]:
    """With the ground, then with a bid's odds but not its holding, and then without it."""
    margin, ground, point = reason.margin, reason.ground, reason.point
    if point is None:
        yield _sentences(view, reason, margin, ground)
        yield _sentences(view, reason, margin or ground)
        return
    if ground and (margin is None or not reason.best.cards):
        counts_trump = point.kind is Kind.MORE_TRUMP
        for is_brief in (True,) if counts_trump else (False, True):
            text = _sentences(view, reason, ground, point, is_brief=is_brief)
            yield f"{_OPENINGS[margin.kind]}: {text[0].lower()}{text[1:]}" if margin else text
    text = _sentences(view, reason, point)
    yield f"{_OPENINGS[margin.kind]}. {text}" if margin else text


def _sentences(view: View, reason: Reason, *claims: Claim | None, is_brief: bool = False) -> str:
    clauses = [
        _SENTENCES[claim.kind].format(**_fields(view, reason, claim, is_brief))
        for claim in claims
        if claim
    ]
    # A "but" answers the sentence before it.
    clauses[:1] = [first.removeprefix("but ") for first in clauses[:1]]
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def _fields(view: View, reason: Reason, claim: Claim, is_brief: bool) -> dict[str, str]:
    assert view.seat is not None and view.upcard is not None
    trump = view.trump or reason.best.suit or (reason.other and reason.other.suit) or None
    is_making = view.maker is not None and team_of(view.maker) == team_of(view.seat)
    fields = {
        "choice": "card that can be played" if reason.best.cards else "bid that is open",
        "ace_count": f"only {_COUNTS[len(claim.cards)]}" if claim.cards else "none",
        "outcome": "makes the point" if is_making else "euchres them",
        "march": "marches" if is_making else "stops the march",
    }
    for name, card in zip("ab", claim.cards, strict=False):
        suit, is_trump = suit_name(suit_of(card, trump)), suit_of(card, trump) == trump
        is_top = card[0] == "A" and not is_trump
        fields |= {
            name: f"the {_card(card, trump)}",
            f"{name}_bare": _card(card, trump),
            f"{name}_in_suit": f"the {_card(card, claim.suit)}",
            f"{name}_suit": suit,
            f"{name}_one": "trump" if is_trump else suit[:-1],
            f"{name}_high": f"the top {suit[:-1]}" if is_top else "high now",
            f"{name}_wins": "sure of a trick" if is_trump else "may win a trick",
        }
    if view.upcard != JOKER:
        fields["turned"] = suit_name(view.upcard[1])
    if claim.suit:
        fields |= _about_a_suit(view, reason, claim, claim.suit, is_brief)
    if claim.seat is not None:
        fields["who"] = _seat(view, claim.seat)
    if claim.chances:
        often = _how_often(claim.chances[0])
        fields |= {
            "often": often,
            "rarely": f"only {often}" if often[0].isdigit() else often,
            "percent": f"{claim.chances[0]:.0%}",
            "others_percent": f"{claim.chances[-1]:.0%}",
        }
    if other := reason.other:
        is_card = len(other.cards) == 1
        fields["other"] = f"the {_card(other.cards[0], trump)}" if is_card else "the other bid"
    return fields


def _about_a_suit(
    view: View, reason: Reason, claim: Claim, suit: str, is_brief: bool
) -> dict[str, str]:
    def count(trump: str | None) -> int:
        return sum(suit_of(card, trump) == trump for card in claim.cards)

    fields = {
        "suit": suit_name(suit),
        "color": "red" if suit in "DH" else "black",
        "best_suit": suit_name(reason.best.suit or suit),
        "best_count": _COUNTS[count(reason.best.suit)],
        "trump_count": f"only {_COUNTS[count(suit)]}" if count(suit) else "no",
    }
    if claim.kind is Kind.MORE_TRUMP and not count(suit):
        fields["trump_count"] = "none"
    call = reason.best if reason.best.kind == "call" else reason.other
    is_alone, is_first_round = bool(call and call.alone), view.phase == "round_one"
    subject = "a call" if is_first_round else f"calling {suit_name(suit)}"
    if is_alone:
        subject = "a loner" if is_first_round else f"a loner in {suit_name(suit)}"
    for name, is_short in (("call", False), ("weak_call", True)):
        holding = _holding(claim.cards, suit, is_short)
        if is_brief:
            fields[name] = subject
        elif is_first_round and view.seat == view.dealer:
            fields[name] = f"picking up gives {holding}, and {subject if is_alone else 'that'}"
        else:
            fields[name] = f"with {holding}, {subject}"
    fields["with_holding"] = "" if is_brief else f", with {_holding(claim.cards, suit, False)}"
    return fields


def _holding(cards: tuple[Card, ...], suit: str, is_short: bool) -> str:
    """Such as "the right bower, two more trump and an ace"."""
    trumps = [card for card in cards if suit_of(card, suit) == suit]
    count = len(cards) - len(trumps)
    aces = "an ace" if count == 1 else f"{_COUNTS[count]} aces"
    if suit == NO_TRUMP:
        return aces
    if not trumps:
        return f"no {suit_name(suit)}"
    tops = [card for card in trumps if card in (JOKER, right_bower(suit), left_bower(suit))]
    parts = [f"the {_card(card, suit)}" for card in tops]
    if right_bower(suit) in tops and left_bower(suit) in tops:
        parts[-2:] = ["both bowers"]
    if rest := len(trumps) - len(tops):
        parts.append(f"{_COUNTS[rest]} {'more ' if tops else ''}trump")
    if count:
        parts.append(aces)
    if is_short and not tops and not count:
        parts.append("no bower")
    listed = " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
    return f"just {listed}" if is_short and len(trumps) < 3 else listed


def _card(card: Card, trump: str | None) -> str:
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"}
    return bowers.get(card) or card_name(card)


def _seat(view: View, seat: int) -> str:
    assert view.seat is not None
    if seat == partner_of(view.seat):
        return "partner"
    if seat == view.maker:
        return "the loner" if view.alone else "the maker"
    return f"the player on the {'left' if seat == left_of(view.seat) else 'right'}"


def _how_often(chance: float) -> str:
    tenths = round(10 * chance)
    words = {0: "hardly ever", 1: "1 time in 10", 10: "almost every time"}
    return words.get(tenths, f"{tenths} times in 10")
