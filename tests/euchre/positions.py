"""Matches at a chosen position, built from the few cards that matter to a test."""

from dataclasses import asdict, replace
from random import Random

from euchre import Deal, Hand, IllegalMove, Match, Record, Rules
from euchre.cards import suit_of
from euchre.moves import Move

N, E, S, W = 0, 1, 2, 3


def dealt(hands=None, *, dealer=W, upcard=None, kitty="", rules=None, score=(0, 0), seed=0):
    """A match at its first bid: `dealt({E: "9H AD"}, upcard="TH")`. The seed places the rest."""
    rules = rules or Rules()
    held = [(hands or {}).get(seat, "").split() for seat in range(4)]
    named = {*(card for hand in held for card in hand), upcard, *kitty.split()}
    rest = [card for card in rules.cards if card not in named]
    Random(seed).shuffle(rest)
    for hand in held:
        hand += [rest.pop() for _ in range(5 - len(hand))]
    upcard = upcard or rest.pop()
    deal = Deal(dealer, tuple(map(tuple, held)), upcard, (*kitty.split(), *rest))
    return Match(rules, score).deal(deal)


def after(match, *moves):
    """The match after these moves. Bare cards, such as "9D AH TD", are played in turn."""
    for text in moves:
        for move in [f"play {card}" for card in text.split()] if text.isupper() else [text]:
            match = match.apply(move)
    return match


def passes(match, count):
    return after(match, *["pass"] * count)


def called(trump, hands=None, *, maker=N, alone=False, upcard=None, rules=None, **options):
    """A match at the opening lead. Trumps are made in round two, so every hand stays as dealt."""
    named = " ".join([*(hands or {}).values(), options.get("kitty", "")]).split()
    upcard = upcard or next(
        card for card in (rules or Rules()).cards if card[1] != trump and card not in named
    )
    match = passes(dealt(hands, upcard=upcard, rules=rules, **options), 4)
    while match.turn != maker:
        match = match.apply("pass")
    return match.apply(f"call {trump} alone" if alone else f"call {trump}")


def legal(match):
    return {str(move) for move in match.legal_moves()}


def random_positions(seed, rules=None):
    """Every position of one match of random moves at which a seat is on turn."""
    rng = Random(seed)
    match = Match(rules or Rules())
    while not match.over:
        match = match.deal(Deal.random(match.rules, match.next_dealer, rng))
        # Even odds would hardly ever reach round two.
        shyness = rng.choice((0.5, 0.9))
        while match.hand:
            yield match
            moves = match.legal_moves()
            shy = str(moves[0]) == "pass" and rng.random() < shyness
            match = match.apply(moves[0] if shy else rng.choice(moves))


def random_rules(rng):
    """Any mix of house rules that is allowed, in a match that is soon over."""
    switches = [name for name, usual in asdict(Rules()).items() if type(usual) is bool]
    options = {name: rng.random() < 0.5 for name in switches}
    options["no_trump"] &= not options["benny"]
    return Rules(
        **options,
        target=rng.randint(1, 6),
        hands=None if options["win_by_two"] else rng.choice([None, 1, 4]),
        deck=rng.choice([24, 28, 32]),
        lone_lead=rng.choice(["dealer_left", "loner_left"]),
    )


def random_record(seed, rules=None):
    """A whole match of random moves."""
    *_, last = random_positions(seed, rules)
    match = next(after for move in last.legal_moves() if (after := last.apply(move)).over)
    seats = [{"name": name, "kind": "human"} for name in ("Ada", "Bo", "Cy", "Di")]
    by = [["person"] * len(hand.moves) for hand in match.scored]
    return Record(match, [seats] * len(by), by)


def long_record(hands, start=(9, 9)):
    """Random hands of a match to be won by two, in which neither side gets two ahead."""
    rng, match = Random(0), Match(Rules(win_by_two=True), start)
    while len(match.scored) < hands:
        after = match.deal(Deal.random(match.rules, match.next_dealer, rng))
        while after.hand:
            after = after.apply(rng.choice(after.legal_moves()))
        match = match if after.over else after
    seats = [{"name": name, "kind": "human"} for name in ("Ada", "Bo", "Cy", "Di")]
    return Record(match, [seats] * hands, [["person"] * len(hand.moves) for hand in match.scored])


def redeal(match, seat, rng):
    """The same public history, with every card that `seat` can't see dealt anew.

    A spectator is seat None. Nobody gets a suit that they failed to follow, and another
    seat's discard is drawn again. The draw is legal, but makes no claim to be uniform.
    """
    hand = match.hand
    if hand is None:
        return match
    deal = hand.deal
    played = [
        [move.cards[0] for by, move in hand.moves if by == other and move.kind == "play"]
        for other in range(4)
    ]
    buried = any(move.kind == "discard" for _, move in hand.moves)
    picked_up = buried or hand.phase == "discard"
    others = [other for other in range(4) if other != seat]

    # A place is (owner, suits barred from it), with one for each card that is out of sight.
    voids = _voids(hand)
    places = [(other, voids[other]) for other in others for _ in hand.held[other]]
    places += [("kitty", ())] * len(deal.kitty)
    if buried and seat != deal.dealer:
        places.append(("buried", ()))
    seen = {card for cards in played for card in cards}
    if seat is not None:
        seen |= set(deal.hands[seat])
    if not picked_up or seat == deal.dealer:
        seen.add(deal.upcard)

    def fits(card, place):
        owner, barred = place
        if card == deal.upcard and owner not in (deal.dealer, "buried"):
            return False
        return suit_of(card, hand.trump) not in barred

    drawn = {owner: [] for owner in (*others, "kitty", "buried")}
    unseen = [card for card in hand.rules.cards if card not in seen]
    for index, card in _assign(unseen, places, fits, rng).items():
        drawn[places[index][0]].append(card)

    hands = list(deal.hands)
    for other in others:
        cards = played[other] + drawn[other] + (drawn["buried"] if other == deal.dealer else [])
        hands[other] = tuple(card for card in cards if card != deal.upcard)
    again = Hand.begin(hand.rules, replace(deal, hands=tuple(hands), kitty=tuple(drawn["kitty"])))
    for by, move in hand.moves:
        if move.kind == "discard" and by != seat:
            move = Move("discard", cards=tuple(drawn["buried"]))
        again = again.apply(move)
    return replace(match, hand=again)


def exchange_unseen(hand, seat, rng):
    """The same hand with cards that `seat` never saw exchanged, wherever that is legal.

    It mixes less well than `redeal`, but holds under every house rule.
    """
    seen = {hand.deal.upcard, *(() if seat is None else hand.shown_to(seat))}
    for by, move in hand.moves:
        if by == seat or move.kind == "play":
            seen.update(move.cards)
    unseen = [card for card in hand.deal.cards if card not in seen]
    for _ in range(4):
        cards = rng.sample(unseen, rng.choice([2, len(unseen)]))
        other = dict(zip(cards, rng.sample(cards, len(cards)), strict=True))
        pack = [other.get(card, card) for card in hand.deal.cards]
        again = Hand.begin(hand.rules, hand.deal.from_pack(pack, hand.deal.dealer))
        try:
            for _, move in hand.moves:
                again = again.apply(" ".join(other.get(word, word) for word in str(move).split()))
        except IllegalMove:
            continue
        hand = again
    return hand


def _voids(hand):
    voids = [set() for _ in range(4)]
    for plays in (*(trick.plays for trick in hand.tricks), hand.trick):
        for by, card in plays[1:]:
            led = suit_of(plays[0][1], hand.trump)
            if suit_of(card, hand.trump) != led:
                voids[by].add(led)
    return voids


def _assign(cards, places, fits, rng):
    """A card for each place, by augmenting paths: reshuffling until voids fit can take ages."""
    filled = {}

    def put(card, tried):
        for index in rng.sample(range(len(places)), len(places)):
            if index not in tried and fits(card, places[index]):
                tried.add(index)
                if index not in filled or put(filled[index], tried):
                    filled[index] = card
                    return True
        return False

    for card in rng.sample(cards, len(cards)):
        assert put(card, set()), "the true deal fits, so some deal must"
    return filled
