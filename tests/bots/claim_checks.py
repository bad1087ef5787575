"""What each kind of claim means, written apart from the coach and from the rules' card helpers.

A fact must hold of the position. A point is a test of a move, which the best move must pass and
its rival must fail. A claim of what nobody holds is also checked against the real hands.
"""

from bots.coach.claims import Kind

MATE = {"C": "S", "S": "C", "D": "H", "H": "D"}


class Table:
    """The position, worked out again from the hand's list of moves."""

    def __init__(self, match, evaluation):
        hand = match.hand
        self.match, self.real, self.rules, self.evaluation = match, hand, hand.rules, evaluation
        self.me, self.dealer, self.up = hand.turn, hand.deal.dealer, hand.deal.upcard
        self.trump, self.maker, self.phase = hand.trump, hand.maker, hand.phase
        self.held, self.legal = list(hand.held[self.me]), hand.legal_moves()
        self.partner, self.place = (self.me + 2) % 4, (self.me - self.dealer - 1) % 4 + 1
        active = [seat for seat in range(4) if seat not in hand.sitting_out]
        self.foes = [seat for seat in active if seat % 2 != self.me % 2]
        self.has_partner = self.partner in active
        self.defending = self.maker is not None and self.maker % 2 != self.me % 2

        plays = [(seat, move.cards[0]) for seat, move in hand.moves if move.kind == "play"]
        tricks = [plays[at : at + len(active)] for at in range(0, len(plays) + 1, len(active))]
        *self.done, self.trick = tricks
        self.voids = {
            (seat, self.suit(trick[0][1]))
            for trick in tricks
            for seat, card in trick
            if self.suit(card) != self.suit(trick[0][1])
        }
        self.won = sum(self.winner(trick)[0] % 2 == self.me % 2 for trick in self.done)
        self.lost = len(self.done) - self.won
        self.behind = [seat for seat in self.foes if seat not in dict(self.trick)]
        self.led = self.suit(self.trick[0][1]) if self.trick else None
        self.leader, self.top = self.winner(self.trick) if self.trick else (None, None)

        seen = {*self.held, *(card for _, card in plays)}
        seen.update(card for seat, move in hand.moves if seat == self.me for card in move.cards)
        if not any(move.kind == "discard" for _, move in hand.moves):
            seen.add(self.up)
        self.unseen = [card for card in self.rules.cards if card not in seen]

    def suit(self, card, trump=None):
        trump = trump or self.trump
        return trump if card in ("BB", f"J{MATE.get(trump)}") else card[1]

    def rank(self, card, trump=None):
        trump = trump or self.trump
        tops = [f"J{MATE.get(trump)}", f"J{trump}", "BB"]
        if card in tops:
            return 30 + tops.index(card)
        return "789TJQKA".index(card[0]) + 10 * (card[1] == trump)

    def winner(self, plays):
        counted = [p for p in plays if self.suit(p[1]) in (self.trump, self.suit(plays[0][1]))]
        return max(counted, key=lambda play: self.rank(play[1]))

    def takes(self, card):
        return self.winner([*self.trick, (self.me, card)])[0] == self.me

    def is_trump(self, card):
        return self.suit(card) == self.trump

    def mine(self, suit):
        return [card for card in self.held if self.suit(card) == suit]

    def length(self, card):
        return len(self.mine(self.suit(card)))

    def out(self, suit):
        return [card for card in self.unseen if self.suit(card) == suit]

    def count_out(self, card):
        return len(self.out(self.suit(card)))

    def higher(self, card):
        return [each for each in self.out(self.suit(card)) if self.rank(each) > self.rank(card)]

    def could_hold(self, seats, cards):
        possible = [
            card
            for card in cards
            if any(
                (seat, self.suit(card)) not in self.voids
                and (card != self.up or seat == self.dealer)
                for seat in seats
            )
        ]
        really = {card for seat in seats for card in self.real.held[seat]} & set(cards)
        assert really <= set(possible)
        return possible

    def over(self, card, seats=None):
        """The higher cards of its suit that the opponents who are yet to play could hold."""
        return self.could_hold(self.behind if seats is None else seats, self.higher(card))

    def trump_with(self, seats):
        return self.could_hold(seats, self.out(self.trump))

    def sure(self, card, seats=None):
        seats = self.behind if seats is None else seats
        return not self.over(card, seats) and (self.is_trump(card) or not self.trump_with(seats))

    def void(self, seat, suit):
        shown = (seat, suit) in self.voids
        assert not (shown and any(self.suit(card) == suit for card in self.real.held[seat]))
        return shown

    def ruffs(self, seat, suit):
        return suit != self.trump and self.void(seat, suit) and bool(self.trump_with([seat]))

    def trumps_if(self, suit):
        picks_up = self.phase == "round_one" and self.me == self.dealer and suit == self.up[1]
        cards = [c for c in self.held + [self.up] * picks_up if self.suit(c, suit) == suit]
        return sorted(cards, key=lambda card: -self.rank(card, suit))

    def chance(self, move, *results):
        odds = self.evaluation.odds[self.evaluation.moves.index(move)]
        return sum(
            p for net, p in zip((-4, -2, -1, 0, 1, 2, 4), odds, strict=True) if net in results
        )

    def makes(self, move):
        return self.chance(move, 1, 2, 4)

    def mean(self, move):
        return sum(net * self.chance(move, net) for net in (-4, -2, -1, 1, 2, 4))

    def wins_with(self, seat, points):
        """Whether so many points for this seat's team would end the match, in its favor."""
        ours, theirs = self.match.score[seat % 2] + points, self.match.score[1 - seat % 2]
        if self.rules.hands:
            return len(self.match.scored) + 1 >= self.rules.hands and ours > theirs
        return ours >= self.rules.target and (not self.rules.win_by_two or ours - theirs >= 2)


def near(first, second):
    return abs(first - second) < 1e-5


def in_question(reason):
    return reason.best if reason.best.kind == "call" else reason.other


def is_holding(t, claim, reason):
    aces = [card for card in t.held if card[0] == "A" and card[1] != claim.suit]
    cards = [*t.trumps_if(claim.suit), *aces][:5]
    sizes = len(cards), [card for card in cards if card not in aces]
    said = len(claim.cards), [card for card in claim.cards if card not in aces]
    return claim.suit == in_question(reason).suit and sizes == said


def makes_it(t, claim, reason):
    return is_holding(t, claim, reason) and near(claim.chances[0], t.makes(in_question(reason)))


def are_equals(t, claim, reason):
    low, high = sorted(claim.cards, key=t.rank)
    between = [c for c in (*t.unseen, t.top) if c and t.suit(c) == t.suit(low)]
    return t.suit(low) == t.suit(high) and not any(
        t.rank(low) < t.rank(card) < t.rank(high) for card in between
    )


def is_settled(t, claim, reason):
    taken, lost = (t.lost, t.won) if t.defending else (t.won, t.lost)
    return lost >= 3 or (taken >= 3 and lost > 0)


def lead_over(t, reason):
    return t.evaluation.value(reason.best) - t.evaluation.value(reason.other)


def takers(t):
    return [t.takes(move.cards[0]) for move in t.legal]


# Each takes the table, the claim and the reason.
FACTS = {
    Kind.FORCED: lambda t, c, r: len(t.legal) == 1,
    Kind.SETTLED: is_settled,
    Kind.EQUALS: are_equals,
    Kind.LEVEL: lambda t, c, r: max(t.evaluation.values) - min(t.evaluation.values) < 0.04,
    Kind.CLOSE: lambda t, c, r: abs(lead_over(t, r)) < 0.08,
    Kind.CONVENTION: lambda t, c, r: lead_over(t, r) < 0,
    Kind.CANNOT_WIN: lambda t, c, r: (
        c.cards == (t.top,) and t.leader in t.foes and not any(takers(t))
    ),
    Kind.PARTNER_IS_WINNING: lambda t, c, r: t.leader == t.partner and not t.takes(r.best.cards[0]),
    Kind.MUST_BEAT_PARTNER: lambda t, c, r: t.leader == t.partner and all(takers(t)),
    Kind.VOID_IN_LED: lambda t, c, r: c.suit == t.led and not t.mine(t.led) and t.mine(t.trump),
    Kind.STRONG: makes_it,
    Kind.THIN: makes_it,
    Kind.BEST_OF_A_STUCK_HAND: lambda t, c, r: (
        is_holding(t, c, r) and t.place == 4 and all(move.kind == "call" for move in t.legal)
    ),
    Kind.WEAK: lambda t, c, r: (
        is_holding(t, c, r) and near(c.chances[0], 1 - t.makes(r.other)) and c.chances[0] > 0.4
    ),
    Kind.LONER: lambda t, c, r: is_holding(t, c, r) and near(c.chances[0], t.chance(r.best, 4)),
    Kind.UNBEATABLE: lambda t, c, r: (
        len(trumps := t.trumps_if(c.suit)) >= 5
        and all(
            t.rank(card, c.suit) < t.rank(trumps[4], c.suit)
            for card in (*t.unseen, t.up)
            if card not in trumps
        )
    ),
}


def calls(move):
    return move.kind == "call"


def passes(move):
    return move.kind == "pass"


def orders_to_them(t):
    return t.phase == "round_one" and t.place in (1, 3)


def is_next(t, suit):
    return suit == MATE[t.up[1]]


def crosses(t, suit):
    return suit not in (t.up[1], MATE[t.up[1]], "N", None)


def is_better_later(t, claim, move):
    count = sum(t.suit(card, claim.suit) == claim.suit for card in t.held)
    is_other = t.phase == "round_one" and claim.suit != t.up[1]
    return passes(move) and is_other and count >= max(len(t.trumps_if(t.up[1])), 2)


def discard_makes_a_void(t, claim, move):
    side = [card for card in t.held if t.suit(card, t.up[1]) == claim.suit]
    return calls(move) and t.place == 4 and claim.suit != t.up[1] and len(side) == 1


def has_higher_trump(t, claim, move):
    best, theirs = t.trumps_if(move.suit)[0], t.trumps_if(claim.suit)[0]
    return claim.cards == (best, theirs) and t.rank(best, move.suit) > t.rank(theirs, claim.suit)


def has_more_trump(t, claim, move):
    ours, theirs = t.trumps_if(move.suit), t.trumps_if(claim.suit)
    return len(ours) > len(theirs) and set(claim.cards) == {*ours, *theirs}


def rival_call(t, claim, reason, *results):
    return near(claim.chances[0], t.chance(reason.other, *results))


# Each takes the table, the claim, a bid and the reason.
BIDS = {
    Kind.STRONG: lambda t, c, m, r: m.suit == c.suit and makes_it(t, c, r) and t.makes(m) >= 0.55,
    Kind.WEAK: lambda t, c, m, r: passes(m) and FACTS[Kind.WEAK](t, c, r),
    Kind.LONER: lambda t, c, m, r: m.alone and m.suit == c.suit and FACTS[Kind.LONER](t, c, r),
    Kind.UNBEATABLE: lambda t, c, m, r: (
        m.alone and m.suit == c.suit and FACTS[Kind.UNBEATABLE](t, c, r)
    ),
    Kind.SAFE_LONER: lambda t, c, m, r: m.alone and t.makes(r.other) - t.makes(m) < 0.06,
    Kind.LONER_WINS: lambda t, c, m, r: (
        m.alone and t.wins_with(t.me, 4) and not t.wins_with(t.me, 2)
    ),
    Kind.NEEDS_PARTNER: lambda t, c, m, r: not m.alone and rival_call(t, c, r, 4),
    Kind.LONER_RISKS_A_EUCHRE: lambda t, c, m, r: (
        not m.alone and rival_call(t, c, r, -4, -2, -1, 0)
    ),
    Kind.LONER_NOT_NEEDED: lambda t, c, m, r: (
        not m.alone and m.kind != "defend" and t.wins_with(t.me, 2)
    ),
    Kind.ONLY_ALONE: lambda t, c, m, r: passes(m) and t.rules.canadian_loner and t.place == 2,
    Kind.DONATE: lambda t, c, m, r: (
        calls(m) and orders_to_them(t) and t.wins_with(t.dealer, 4) and not t.wins_with(t.dealer, 2)
    ),
    Kind.BLOCK_A_LONER: lambda t, c, m, r: (
        calls(m) and orders_to_them(t) and not t.wins_with(t.dealer, 2) and rival_call(t, c, r, -4)
    ),
    Kind.POINT_WINS: lambda t, c, m, r: t.wins_with(t.me, 1) and t.makes(m) > t.makes(r.other),
    Kind.EUCHRE_LOSES: lambda t, c, m, r: passes(m) and t.wins_with(t.me + 1, 2),
    Kind.NEXT: lambda t, c, m, r: t.place in (1, 3) and is_next(t, m.suit),
    Kind.CROSS: lambda t, c, m, r: t.place == 2 and crosses(t, m.suit),
    Kind.THEIR_COLOR: lambda t, c, m, r: passes(m) and t.place in (1, 3) and crosses(t, c.suit),
    Kind.PARTNER_TURNED_DOWN: lambda t, c, m, r: passes(m) and t.place == 2 and is_next(t, c.suit),
    Kind.PARTNER_GETS_UPCARD: lambda t, c, m, r: (
        m.suit == t.up[1] and not m.alone and t.partner == t.dealer and c.cards == (t.up,)
    ),
    Kind.OPPONENT_GETS_UPCARD: lambda t, c, m, r: (
        passes(m) and orders_to_them(t) and c.cards == (t.up,)
    ),
    Kind.THIRD_SEAT: lambda t, c, m, r: passes(m) and orders_to_them(t) and t.place == 3,
    Kind.FIRST_LEAD: lambda t, c, m, r: calls(m) and not m.alone and t.place == 1,
    Kind.DISCARD_MAKES_A_VOID: lambda t, c, m, r: discard_makes_a_void(t, c, m),
    Kind.PASSING_HELPS_THEM: lambda t, c, m, r: calls(m) and rival_call(t, c, r, -4, -2, -1),
    Kind.WAIT_FOR_NEXT: lambda t, c, m, r: (
        is_better_later(t, c, m) and is_next(t, c.suit) and t.place == 1
    ),
    Kind.WAIT_FOR_A_SUIT: lambda t, c, m, r: is_better_later(t, c, m),
    Kind.WAIT_TO_EUCHRE: lambda t, c, m, r: passes(m) and orders_to_them(t),
    Kind.STICK_THE_DEALER: lambda t, c, m, r: (
        passes(m) and t.phase == "round_two" and t.rules.stick_the_dealer and t.place in (1, 3)
    ),
    Kind.PARTNER_MAY_PICK_UP: lambda t, c, m, r: (
        passes(m) and t.phase == "round_one" and t.place == 2
    ),
    Kind.PARTNER_MAY_GO_ALONE: lambda t, c, m, r: (
        passes(m) and t.phase == "round_one" and t.place == 2 and not t.wins_with(t.me, 2)
    ),
    Kind.PARTNER_MAY_CALL: lambda t, c, m, r: passes(m) and t.phase == "round_two" and t.place < 3,
    Kind.EUCHRE_COSTS_TWO: lambda t, c, m, r: (
        passes(m) and t.chance(r.other, 1) > t.chance(r.other, 2, 4)
    ),
    Kind.PASS_PAYS_MORE: lambda t, c, m, r: (
        near(c.chances[0], t.chance(m, 2, 4)) and t.chance(r.other, 1) > t.chance(r.other, 2, 4)
    ),
    Kind.MORE_TRUMP: lambda t, c, m, r: has_more_trump(t, c, m),
    Kind.HIGHER_TRUMP: lambda t, c, m, r: has_higher_trump(t, c, m),
    Kind.SIDE_ACE: lambda t, c, m, r: c.cards[0] in t.held and c.cards[0][1] != m.suit,
    Kind.NO_LONG_SUIT: lambda t, c, m, r: (
        m.suit == "N" and list(c.cards) == t.trumps_if(c.suit) and len(c.cards) < 4
    ),
    Kind.FEW_ACES: lambda t, c, m, r: (
        m.suit != "N" and set(c.cards) == {card for card in t.held if card[0] == "A"}
    ),
    Kind.DEFEND_ALONE: lambda t, c, m, r: m.kind == "defend" and near(c.chances[0], t.makes(m)),
    Kind.DEFEND_TOGETHER: lambda t, c, m, r: passes(m) and rival_call(t, c, r, 1, 2, 4),
    Kind.SWAP: lambda t, c, m, r: m.cards == c.cards and all(card[0] in "789T" for card in c.cards),
    Kind.SWAP_KEEPS: lambda t, c, m, r: (
        c.cards[0] in set(t.held) - set(m.cards) and c.cards[0][1] == t.up[1]
    ),
    Kind.SCORE: lambda t, c, m, r: t.mean(m) <= t.mean(r.other) and m != r.other,
    Kind.AVERAGES_MORE: lambda t, c, m, r: t.mean(m) > t.mean(r.other),
    Kind.JUDGMENT: lambda t, c, m, r: t.evaluation.value(m) > t.evaluation.value(r.other),
    Kind.SCORES_MORE_OFTEN: lambda t, c, m, r: (
        near(c.chances[0], t.makes(m)) and near(c.chances[1], t.makes(r.other))
    ),
    Kind.MARCHES_MORE_OFTEN: lambda t, c, m, r: all(
        near(chance, 1 - t.chance(move, -4, -2) if t.defending else t.chance(move, 2, 4))
        for chance, move in zip(c.chances, (m, r.other), strict=True)
    ),
}


def keeps(t, kept, card):
    return kept in t.held and kept != card


def guards(t, claim, card):
    guarded, catcher = claim.cards
    left = [each for each in t.mine(t.suit(guarded)) if each != card]
    return guarded in left and len(left) == 2 and t.over(guarded, t.foes) == [catcher]


def drives_out(t, claim, card):
    promoted, driven = claim.cards
    same_suit = t.suit(card) == t.suit(promoted)
    return keeps(t, promoted, card) and same_suit and t.over(promoted) == [driven]


def draws(t, card):
    return not t.trick and t.is_trump(card) and bool(t.trump_with(t.foes))


def is_first_trump_lead(t):
    return t.maker == t.partner and not any(t.is_trump(trick[0][1]) for trick in t.done)


def runs_the_rest(t, card):
    ours, theirs = t.mine(t.trump), t.trump_with(t.foes)
    side = [each for each in t.held if each not in ours]
    return draws(t, card) and not t.over(card) and (not side or len(ours) >= len(theirs))


def side_aces(t):
    return [card for card in t.held if card[0] == "A" and not t.is_trump(card)]


def faces_a_loner(t):
    return t.real.alone and t.defending and not t.won


def wins_it(t, card):
    return t.takes(card) and t.sure(card)


def has_more_out(t, claim, card):
    return card == claim.cards[0] and t.count_out(card) > t.count_out(claim.cards[1])


def trumps_in(t, card):
    return not t.mine(t.led) and t.is_trump(card) and t.takes(card) and t.leader in t.foes


def saves(t, claim, card):
    return keeps(t, claim.cards[0], card) and t.takes(claim.cards[0]) and not t.takes(card)


# Each takes the table, the claim, and the card that is played or discarded.
CARDS = {
    Kind.ALL_WINNERS: lambda t, c, card: runs_the_rest(t, card),
    Kind.TRUMP_TO_PARTNER: lambda t, c, card: draws(t, card) and is_first_trump_lead(t),
    Kind.BOWER_TO_PARTNER: lambda t, c, card: (
        c.cards == (card,) and card[0] == "J" and draws(t, card) and is_first_trump_lead(t)
    ),
    Kind.TOP_TRUMP: lambda t, c, card: draws(t, card) and not t.over(card),
    Kind.DRAW_FOR_A_WINNER: lambda t, c, card: (
        draws(t, card) and keeps(t, c.cards[0], card) and not t.higher(c.cards[0])
    ),
    Kind.DRIVE_OUT: drives_out,
    Kind.DRAW_TRUMP: lambda t, c, card: draws(t, card) and not t.defending,
    Kind.DRAW_THE_MAKERS_TRUMP: lambda t, c, card: draws(t, card) and t.defending,
    Kind.RUN_TRUMP: lambda t, c, card: t.is_trump(card) and not t.trump_with(t.foes),
    Kind.NO_TRUMP_TO_DRAW: lambda t, c, card: not t.is_trump(card) and not t.trump_with(t.foes),
    Kind.NO_TRUMP_LEAD_ON_DEFENSE: lambda t, c, card: (
        t.defending and not t.done and not t.is_trump(card)
    ),
    Kind.TRUMP_FOR_THE_LAST_TRICK: lambda t, c, card: (
        set(t.held) - {card} == set(c.cards) and t.is_trump(c.cards[0])
    ),
    Kind.TRUMP_IN_RESERVE: lambda t, c, card: (
        not t.is_trump(card) and c.cards[0] in t.mine(t.trump)
    ),
    Kind.SURE_WINNER: lambda t, c, card: t.sure(card),
    Kind.TOP_OF_SUIT: lambda t, c, card: (
        not t.is_trump(card) and not t.over(card) and (not t.trick or t.takes(card))
    ),
    Kind.HOLD_THE_ACE: lambda t, c, card: (
        faces_a_loner(t) and side_aces(t) == list(c.cards) and card not in c.cards
    ),
    Kind.TWO_ACES: lambda t, c, card: (
        faces_a_loner(t) and len(side_aces(t)) > 1 and card in side_aces(t)
    ),
    Kind.SHORTER_ACE: lambda t, c, card: (
        c.cards == (card,) and card[0] == "A" and t.length(card) < max(map(t.length, side_aces(t)))
    ),
    Kind.PARTNER_CAN_TRUMP: lambda t, c, card: (
        t.has_partner and t.suit(card) == c.suit and t.ruffs(t.partner, c.suit)
    ),
    Kind.PARTNER_MAY_BE_VOID: lambda t, c, card: (
        t.has_partner and t.trump_with([t.partner]) and t.count_out(card) < t.count_out(c.cards[1])
    ),
    Kind.OPPONENT_CAN_TRUMP: lambda t, c, card: (
        c.seat in t.foes and t.ruffs(c.seat, c.suit) and not t.ruffs(c.seat, t.suit(card))
    ),
    Kind.FORCE_A_TRUMP: lambda t, c, card: (
        c.seat in t.foes and t.suit(card) == c.suit and t.ruffs(c.seat, c.suit)
    ),
    Kind.LESS_LIKELY_TRUMPED: has_more_out,
    Kind.AVOID_NEXT: lambda t, c, card: has_more_out(t, c, card) and c.cards[1][1] == MATE[t.trump],
    Kind.WINNER_CAN_WAIT: lambda t, c, card: t.over(card) and not t.over(c.cards[0]),
    Kind.LEAD_HIGH: lambda t, c, card: (
        t.rank(card) > t.rank(c.cards[1]) and len(t.over(card)) < len(t.over(c.cards[1]))
    ),
    Kind.LEAD_LOW: lambda t, c, card: (
        keeps(t, c.cards[0], card) and t.rank(card) < t.rank(c.cards[0])
    ),
    Kind.LONG_SUIT: lambda t, c, card: (
        t.trump == "N" and card[1] == c.suit and t.length(card) == max(map(t.length, t.held))
    ),
    Kind.THIRD_TRICK: lambda t, c, card: wins_it(t, card) and t.won == 2,
    Kind.STOPS_THE_MARCH: lambda t, c, card: wins_it(t, card) and t.defending and not t.won,
    Kind.LAST_CHANCE: lambda t, c, card: t.takes(card) and t.lost == 2 and t.leader in t.foes,
    Kind.TRUMP_IN: lambda t, c, card: trumps_in(t, card) and c.cards == (card, t.top),
    Kind.OVERTRUMP: lambda t, c, card: trumps_in(t, card) and t.is_trump(t.top),
    Kind.WINS: lambda t, c, card: wins_it(t, card),
    Kind.FORCES_HIGHER: lambda t, c, card: t.takes(card) and t.over(card) and c.cards[1] == t.top,
    Kind.PARTNER_MAY_LOSE: lambda t, c, card: (
        t.takes(card) and t.leader == t.partner and c.seat in t.behind and not t.sure(t.top)
    ),
    Kind.TAKE_THE_LEAD: lambda t, c, card: (
        t.takes(card)
        and t.leader == t.partner
        and keeps(t, c.cards[0], card)
        and not t.over(c.cards[0], t.foes)
    ),
    Kind.TRUST_PARTNER: lambda t, c, card: (
        saves(t, c, card) and (t.leader, t.top) == (t.partner, c.cards[1])
    ),
    Kind.PARTNER_PLAYS_LAST: lambda t, c, card: (
        saves(t, c, card) and t.has_partner and len(t.trick) == 1 and not t.sure(t.top, [t.partner])
    ),
    Kind.WOULD_BE_BEATEN: lambda t, c, card: (
        saves(t, c, card) and c.seat in t.behind and t.over(c.cards[0], [c.seat])
    ),
    Kind.WINS_LATER: lambda t, c, card: (
        keeps(t, c.cards[0], card) and t.is_trump(c.cards[0]) and t.sure(c.cards[0], t.foes)
    ),
    Kind.HIGH_ENOUGH: lambda t, c, card: t.takes(card) and t.rank(card) < t.rank(c.cards[1]),
    Kind.GO_HIGH: lambda t, c, card: (
        c.seat in t.behind and len(t.over(card, [c.seat])) < len(t.over(c.cards[1], [c.seat]))
    ),
    Kind.GUARD: guards,
    Kind.KEEP_TRUMP: lambda t, c, card: not t.is_trump(card) and c.cards[0] in t.mine(t.trump),
    Kind.KEEP_WINNER: lambda t, c, card: (
        keeps(t, c.cards[0], card) and t.higher(card) and not t.higher(c.cards[0])
    ),
    Kind.KEEP_THE_MAKERS_SUIT: lambda t, c, card: (
        c.seat == t.maker
        and t.suit(card) == c.suit
        and t.void(t.maker, c.suit)
        and not t.void(t.maker, t.suit(c.cards[0]))
    ),
    Kind.VOID: lambda t, c, card: t.mine(c.suit) == [card] and set(t.mine(t.trump)) - {card},
    Kind.TOWARD_A_VOID: lambda t, c, card: (
        t.suit(card) == c.suit and t.length(card) == 2 and t.mine(t.trump)
    ),
    Kind.BETTER_VOID: lambda t, c, card: (
        t.length(card) == t.length(c.cards[1]) == 1 and has_more_out(t, c, card)
    ),
    Kind.KEEP_HIGHER: lambda t, c, card: (
        t.suit(card) == t.suit(c.cards[0]) and t.rank(card) < t.rank(c.cards[0])
    ),
    Kind.KEEP_BETTER: lambda t, c, card: len(t.higher(c.cards[0])) < len(t.higher(card)),
    Kind.KEEP_BEHIND_A_WINNER: lambda t, c, card: (
        set(c.cards) <= set(t.mine(t.suit(c.cards[0]))) - {card} and not t.higher(c.cards[1])
    ),
    Kind.KEEP_BOTH_SUITS: lambda t, c, card: (
        t.length(c.cards[0]) == 1 and c.cards[1] in set(t.mine(t.suit(card))) - {card}
    ),
    Kind.KEEP_THE_LIVELIER_SUIT: lambda t, c, card: t.count_out(c.cards[0]) > t.count_out(card),
}


def holds_for(table, claim, move, reason):
    if claim.kind in CARDS:
        return bool(CARDS[claim.kind](table, claim, move.cards[0]))
    return bool(BIDS[claim.kind](table, claim, move, reason))
