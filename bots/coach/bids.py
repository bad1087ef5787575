"""Why one bid is made rather than another."""

from collections.abc import Iterator

from bots.coach.claims import Claim, Kind
from bots.coach.contrast import Contrast
from bots.medium.blunders import is_needless_loner
from bots.medium.point_count import strength
from euchre import Move
from euchre.cards import JOKER, NO_TRUMP, SUITS, Card, left_bower, power, right_bower, suit_of
from euchre.deal import HAND_SIZE
from euchre.moves import DEFEND, PASS
from euchre.seats import SEATS, team_of

# A make is usually 1 point and a euchre is 2, so a call breaks even at about two in three.
_SOUND = 0.65
_LIKELY = 0.55
# Below this, the odds of a march would read as a reason against going alone.
_FAIR_MARCH = 0.25


def ground(at: Contrast) -> Claim | None:
    """The holding behind the call that is in question, and how often it is enough."""
    call = at.best if at.best.kind == "call" else at.other
    if call.kind != "call" or at.best.kind == "swap":
        return None
    makes = at.evaluation.chance(call)
    if call == at.best and call.alone:
        top_five = sorted(at.view.rules.cards, key=lambda card: -power(card, call.suit))[:HAND_SIZE]
        if call.suit != NO_TRUMP and set(top_five) <= set(_cards(at)):
            return Claim(Kind.UNBEATABLE, tuple(top_five), call.suit)
        march = at.evaluation.chance(call, at_least=4)
        if march >= 0.1 and at.points_needed(at.team) > 2:
            return _holding(at, Kind.LONER, call, march)
    if call == at.best:
        kind = Kind.STRONG if makes >= _LIKELY else Kind.THIN
        if at.view.stuck and makes < _SOUND:
            kind = Kind.BEST_OF_A_STUCK_HAND
        return _holding(at, kind, call, makes)
    if makes >= _LIKELY:
        return _holding(at, Kind.STRONG, call, makes)
    return _holding(at, Kind.WEAK, call, 1 - makes)


def points(at: Contrast) -> Iterator[Claim]:
    best, other = at.best, at.other
    if at.view.phase == "defend":
        return _defending(at)
    if "swap" in (best.kind, other.kind):
        return _swapping(at)
    if best == PASS:
        return _passing(at)
    if other == PASS:
        return _calling(at)
    if best.suit == other.suit or (is_needless_loner(at, other) and not best.alone):
        return _alone_or_not(at)
    return _between_suits(at)


def _cards(at: Contrast) -> tuple[Card, ...]:
    """Those that a call would be played with, before any discard."""
    picks_up = at.view.phase == "round_one" and at.seat == at.dealer
    return (*at.view.hand, at.upcard) if picks_up else at.view.hand


def _trumps(at: Contrast, suit: str | None) -> list[Card]:
    trumps = [card for card in _cards(at) if suit_of(card, suit) == suit]
    return sorted(trumps, key=lambda card: -power(card, suit))


def _aces(at: Contrast, suit: str | None) -> list[Card]:
    return [card for card in at.view.hand if card[0] == "A" and card[1] != suit]


def _holding(at: Contrast, kind: Kind, call: Move, chance: float) -> Claim:
    cards = (*_trumps(at, call.suit), *_aces(at, call.suit))[:HAND_SIZE]
    return Claim(kind, cards, call.suit, chances=(chance,))


def _place(at: Contrast) -> int:
    """From 1 at the dealer's left, to 4 for the dealer."""
    return (at.seat - at.dealer - 1) % len(SEATS) + 1


def _they_deal(at: Contrast) -> bool:
    return team_of(at.dealer) != at.team


def _misses_a_bower(at: Contrast, suit: str | None) -> bool:
    """Whether where the bowers lie matters: one that is not in this hand may be in another."""
    return not {right_bower(suit), left_bower(suit)} <= {*at.view.hand, at.upcard}


def _next_or_cross(at: Contrast) -> Iterator[Claim]:
    suit = at.best.suit
    if at.view.phase != "round_two" or suit == NO_TRUMP or not _misses_a_bower(at, suit):
        return
    if _they_deal(at) and suit == at.next_suit:
        yield Claim(Kind.NEXT, suit=suit)
    if _place(at) == 2 and suit != at.next_suit and at.other.suit in (None, at.next_suit):
        yield Claim(Kind.CROSS, suit=suit)


def _calling(at: Contrast) -> Iterator[Claim]:
    call, chance = at.best, at.evaluation.chance
    is_first_round, makes = at.view.phase == "round_one", chance(call)
    if is_first_round and _they_deal(at) and not call.alone and makes < _LIKELY:
        if at.points_needed(1 - at.team) in (3, 4):
            yield Claim(Kind.DONATE)
        loner = 1 - chance(PASS, at_least=-2)
        if loner >= 0.1 and makes < 0.4 and at.points_needed(1 - at.team) > 2:
            yield Claim(Kind.BLOCK_A_LONER, chances=(loner,))
    if at.points_needed(at.team) == 1 and makes > chance(PASS):
        # A call that usually fails needs more of a reason than the point that it might make.
        if makes < _LIKELY <= (theirs := _they_score(at, PASS)):
            yield Claim(Kind.PASSING_HELPS_THEM, chances=(theirs,))
        yield Claim(Kind.POINT_WINS)
    yield from _next_or_cross(at)
    if is_first_round and _place(at) == 2 and not call.alone:
        yield Claim(Kind.PARTNER_GETS_UPCARD, (at.upcard,), seat=at.dealer)
    if is_first_round and _place(at) == 4 and makes >= _LIKELY:
        side = [card for card in at.view.hand if suit_of(card, call.suit) != call.suit]
        singles = [c for c in side if c[0] != "A" and sum(c[1] == s[1] for s in side) == 1]
        if len(singles) == 1 and len(side) > 1:
            yield Claim(Kind.DISCARD_MAKES_A_VOID, suit=singles[0][1])
    if makes < _SOUND and (theirs := _they_score(at, PASS)) >= _LIKELY:
        yield Claim(Kind.PASSING_HELPS_THEM, chances=(theirs,))
    if _place(at) == 1 and _LIKELY <= makes < 0.75 and not call.alone:
        yield Claim(Kind.FIRST_LEAD)
    yield from _good_holding(at)


def _good_holding(at: Contrast) -> Iterator[Claim]:
    if (holding := ground(at)) and holding.kind in (Kind.STRONG, Kind.LONER, Kind.UNBEATABLE):
        yield holding


def _they_score(at: Contrast, move: Move) -> float:
    return 1 - at.evaluation.chance(move, at_least=0)


def _passing(at: Contrast) -> Iterator[Claim]:
    call, place = at.other, _place(at)
    makes, holding = at.evaluation.chance(call), ground(at)
    is_first_round = at.view.phase == "round_one"
    if call.alone and Move("call", call.suit) not in at.view.legal:
        yield Claim(Kind.ONLY_ALONE)
    if at.points_needed(1 - at.team) == 2 and 0.4 <= makes < 0.85:
        yield Claim(Kind.EUCHRE_LOSES)
    if is_first_round and _they_deal(at) and makes < _SOUND and at.upcard[0] in "JA":
        yield Claim(Kind.OPPONENT_GETS_UPCARD, (at.upcard,), seat=at.dealer)
    if makes >= 0.4:
        yield from _waiting_in_round_one(at) if is_first_round else _waiting_in_round_two(at)
    if holding and holding.kind is Kind.WEAK:
        yield holding
    if makes < 0.75 and at.evaluation.chance(call, at_least=2) < makes / 2:
        yield Claim(Kind.EUCHRE_COSTS_TWO)
    doubles = [at.evaluation.chance(move, at_least=2) for move in (PASS, call)]
    if doubles[1] < makes / 2 and doubles[0] >= doubles[1] + 0.1:
        yield Claim(Kind.PASS_PAYS_MORE, chances=(doubles[0],))
    if not is_first_round and place < 3:
        yield Claim(Kind.PARTNER_MAY_CALL)


def _waiting_in_round_one(at: Contrast) -> Iterator[Claim]:
    turned, place, hand = at.upcard[1], _place(at), at.view.hand
    makes, trumps = at.evaluation.chance(at.other), _trumps(at, turned)
    # Another suit is better if it is as long, and counts for more.
    rivals = [
        suit
        for suit in SUITS
        if sum(suit_of(card, suit) == suit for card in hand) >= max(len(trumps), 2)
        and strength(hand, suit) > strength(_cards(at), turned)
    ]
    better = max(rivals, key=lambda suit: strength(hand, suit), default=None)
    if place == 1 and better:
        kind = Kind.WAIT_FOR_NEXT if better == at.next_suit else Kind.WAIT_FOR_A_SUIT
        yield Claim(kind, suit=better)
    if _they_deal(at) and makes >= _SOUND and len(trumps) >= 2:
        yield Claim(Kind.WAIT_TO_EUCHRE)
    if place == 3:
        yield Claim(Kind.THIRD_SEAT)
    if place == 1:
        yield Claim(Kind.OPPONENT_GETS_UPCARD, (at.upcard,), seat=at.dealer)
    if place == 2 and makes >= _LIKELY:
        loner_pays = makes >= 0.75 and at.points_needed(at.team) > 2
        yield Claim(Kind.PARTNER_MAY_GO_ALONE if loner_pays else Kind.PARTNER_MAY_PICK_UP)
    if place == 4 and better and makes >= _LIKELY:
        yield Claim(Kind.WAIT_FOR_A_SUIT, suit=better)


def _waiting_in_round_two(at: Contrast) -> Iterator[Claim]:
    suit, makes = at.other.suit, at.evaluation.chance(at.other)
    if _they_deal(at) and at.view.rules.stick_the_dealer and (_place(at) == 3 or makes >= _LIKELY):
        yield Claim(Kind.STICK_THE_DEALER, seat=at.dealer)
    if suit != NO_TRUMP and _misses_a_bower(at, suit):
        if _they_deal(at) and suit != at.next_suit:
            yield Claim(Kind.THEIR_COLOR, suit=suit)
        if _place(at) == 2 and suit == at.next_suit:
            yield Claim(Kind.PARTNER_TURNED_DOWN, suit=suit)
    if _place(at) == 2 and makes >= _LIKELY:
        yield Claim(Kind.PARTNER_MAY_CALL)


def _alone_or_not(at: Contrast) -> Iterator[Claim]:
    chance = at.evaluation.chance
    if at.best.alone:
        march, holding = chance(at.best, at_least=4), ground(at)
        odds_of_it = [holding] if holding and holding.kind in (Kind.LONER, Kind.UNBEATABLE) else []
        if march >= _FAIR_MARCH:
            yield from odds_of_it
        if at.points_needed(at.team) in (3, 4) and march >= 0.03:
            yield Claim(Kind.LONER_WINS)
        if chance(at.best) >= chance(at.other) - 0.05:
            yield Claim(Kind.SAFE_LONER)
        if march < _FAIR_MARCH:
            yield from odds_of_it
        return
    if at.points_needed(at.team) <= 2:
        yield Claim(Kind.LONER_NOT_NEEDED)
    march = chance(at.other, at_least=4)
    if chance(at.best) - chance(at.other) >= 0.1:
        yield Claim(Kind.LONER_RISKS_A_EUCHRE, chances=(1 - chance(at.other),))
    if march < 0.45:
        yield Claim(Kind.NEEDS_PARTNER, chances=(march,))


def _between_suits(at: Contrast) -> Iterator[Claim]:
    suit, others = at.best.suit, at.other.suit
    ours, theirs = _trumps(at, suit), _trumps(at, others)
    if suit == NO_TRUMP:
        if len(theirs) <= 3 and _aces(at, suit):
            yield Claim(Kind.NO_LONG_SUIT, tuple(theirs), others)
        return
    if others == NO_TRUMP:
        if len(aces := _aces(at, NO_TRUMP)) <= 2:
            yield Claim(Kind.FEW_ACES, tuple(aces))
        return
    if len(ours) > len(theirs):
        yield Claim(Kind.MORE_TRUMP, tuple(dict.fromkeys((*ours, *theirs))), others)
    is_higher = ours and theirs and power(ours[0], suit) > power(theirs[0], others)
    if is_higher and (ours[0][0] == "J" or ours[0] == JOKER):
        yield Claim(Kind.HIGHER_TRUMP, (ours[0], theirs[0]), others)
    yield from _next_or_cross(at)
    if f"A{others}" in at.view.hand and f"A{suit}" not in at.view.hand:
        yield Claim(Kind.SIDE_ACE, (f"A{others}",))
    if is_higher:
        yield Claim(Kind.HIGHER_TRUMP, (ours[0], theirs[0]), others)


def _defending(at: Contrast) -> Iterator[Claim]:
    euchre = at.evaluation.chance(DEFEND)
    if at.best == DEFEND:
        yield Claim(Kind.DEFEND_ALONE, chances=(euchre,))
    elif at.points_needed(at.team) <= 2:
        yield Claim(Kind.LONER_NOT_NEEDED)
    else:
        yield Claim(Kind.DEFEND_TOGETHER, chances=(euchre,))


def _swapping(at: Contrast) -> Iterator[Claim]:
    best, other, turned = at.best, at.other, at.upcard[1]
    if best.kind == "swap" and other.kind != "swap":
        yield Claim(Kind.SWAP, best.cards)
    elif best.kind == "call":
        yield from _good_holding(at)
    elif kept := [card for card in other.cards if card not in best.cards and card[1] == turned]:
        yield Claim(Kind.SWAP_KEEPS, (kept[0],))
