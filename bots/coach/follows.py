"""Why one card is played to a trick rather than another."""

from collections.abc import Iterator

from bots.coach import keeping
from bots.coach.claims import Claim, Kind
from bots.coach.contrast import Contrast


def ground(at: Contrast) -> Claim | None:
    """What the trick calls for, when both cards do it and the point is only which to use."""
    card, other = at.cards
    if at.takes_lead(card) != at.takes_lead(other):
        return None
    takers = [at.takes_lead(move.cards[0]) for move in at.view.legal]
    if at.partner_is_winning:
        if all(takers):
            return Claim(Kind.MUST_BEAT_PARTNER)
        return None if at.takes_lead(card) else Claim(Kind.PARTNER_IS_WINNING, (at.winning_card,))
    if not any(takers):
        return Claim(Kind.CANNOT_WIN, (at.winning_card,))
    if at.takes_lead(card) and at.suit(card) != at.led:
        return Claim(Kind.VOID_IN_LED, suit=at.led)
    return None


def points(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    if at.takes_lead(card) and at.takes_lead(other):
        return _how_high(at)
    if at.takes_lead(card):
        return _overtaking(at) if at.partner_is_winning else _taking(at)
    return _ducking(at) if at.takes_lead(other) else keeping.points(at)


def _taking(at: Contrast) -> Iterator[Claim]:
    card, behind = at.cards[0], at.opponents_to_play
    is_sure = at.is_sure(card, behind)
    if is_sure and at.won == 2:
        yield Claim(Kind.THIRD_TRICK, (card,))
    if is_sure and not at.is_making and not at.won and (at.view.alone or at.lost >= 3):
        yield Claim(Kind.STOPS_THE_MARCH, (card,))
    if at.lost == 2:
        yield Claim(Kind.LAST_CHANCE, (card,))
    if at.suit(card) != at.led:
        kind = Kind.OVERTRUMP if at.is_trump(at.winning_card) else Kind.TRUMP_IN
        yield Claim(kind, (card, at.winning_card), at.led)
    elif is_sure:
        yield Claim(Kind.WINS, (card,))
    elif not at.threats(card, behind):
        yield Claim(Kind.TOP_OF_SUIT, (card,))
    else:
        yield Claim(Kind.FORCES_HIGHER, (card, at.winning_card))


def _overtaking(at: Contrast) -> Iterator[Claim]:
    card, partners, behind = at.cards[0], at.winning_card, at.opponents_to_play
    shuts_out = at.is_trump(card) or len(at.threats(card, behind)) < len(
        at.threats(partners, behind)
    )
    is_at_risk = at.threats(partners, behind) or any(
        at.can_trump(seat, at.suit(partners)) for seat in behind
    )
    makes_sure = at.is_sure(card, behind) and not at.is_sure(partners, behind)
    if makes_sure or (is_at_risk and shuts_out):
        yield Claim(Kind.PARTNER_MAY_LOSE, (card, partners), seat=behind[0])
    winners = [held for held in at.view.hand if held != card and not at.threats(held)]
    if winners and at.is_sure(card, behind):
        yield Claim(Kind.TAKE_THE_LEAD, (max(winners, key=at.power),))


def _ducking(at: Contrast) -> Iterator[Claim]:
    other, behind = at.cards[1], at.opponents_to_play
    if at.partner_is_winning:
        yield Claim(Kind.TRUST_PARTNER, (other, at.winning_card))
    if at.is_trump(other):
        yield from keeping.guard(at)
    for seat in behind:
        if at.threats(other, [seat]) and at.can_trump(seat, at.led):
            yield Claim(Kind.WOULD_BE_BEATEN, (other,), seat=seat)
    if at.partner is not None and len(at.view.trick) == 1 and _can_beat(at, at.partner):
        yield Claim(Kind.PARTNER_PLAYS_LAST, (other,))
    if at.is_trump(other) and not at.threats(other):
        yield Claim(Kind.WINS_LATER, (other,))
    for seat in behind:
        if at.threats(other, [seat]):
            yield Claim(Kind.WOULD_BE_BEATEN, (other,), seat=seat)
    yield from keeping.points(at)


def _can_beat(at: Contrast, seat: int) -> bool:
    return not at.is_sure(at.winning_card, [seat])


def _how_high(at: Contrast) -> Iterator[Claim]:
    card, other = at.cards
    behind = at.opponents_to_play
    if at.power(card) < at.power(other):
        yield Claim(Kind.HIGH_ENOUGH, (card, other))
        return
    for seat in behind:
        if len(at.threats(card, [seat])) < len(at.threats(other, [seat])):
            yield Claim(Kind.GO_HIGH, (card, other), seat=seat)
