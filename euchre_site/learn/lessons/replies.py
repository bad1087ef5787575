"""Why a tap was wrong, in words that the rules engine vouches for."""

from euchre import Hand, Move
from euchre.cards import SUITS, Card, card_name, left_bower, right_bower, suit_name, suit_of
from euchre.hand import Plays, winning_play
from euchre.seats import team_of
from euchre_site.learn.lessons.script import LEARNER, NAMES


def _a(suit: str) -> str:
    return f"a {suit_name(suit)[:-1]}"


def not_allowed(hand: Hand, card: Card) -> str:
    """For a card that the learner holds and may not play."""
    if hand.phase != "play":
        return "No cards are played until trump is chosen. Use the buttons above your cards."
    leader, lead = hand.trick[0]
    reason = hand.why_not(Move("play", cards=(card,)))
    return f"{NAMES[leader]} led {_a(suit_of(lead, hand.trump))}, and you have one. {reason}"


def loses(card: Card, plays: Plays, trump: str | None) -> str:
    """Why one of these cards does not take the trick."""
    seat, best = winning_play(plays, trump)
    if best == card:
        raise ValueError(f"The {card_name(card)} wins, so the lesson needs its own reply to it.")
    led, suit = suit_of(plays[0][1], trump), suit_of(card, trump)
    name = card_name(card)
    winner = f"{'your' if seat == LEARNER else NAMES[seat] + '’s'} {card_name(best)}"
    if suit not in (led, trump):
        nor = " or a trump" if trump in SUITS and led != trump else ""
        return f"The {name} is not {_a(led)}{nor}, so it can’t take this trick."
    if suit != suit_of(best, trump):
        return f"The {name} loses to {winner}. Any trump beats any other suit."
    bower = {right_bower(trump): ", the right bower", left_bower(trump): ", the left bower"}
    return f"The {name} is lower than {winner}{bower.get(best, '')}."


def points_label(points: tuple[int, int]) -> str:
    return f"{max(points)} for {'us' if points[team_of(LEARNER)] else 'them'}"


def scored(hand: Hand) -> str:
    """What a finished hand's score rests on, for a hand with no loner."""
    assert hand.maker is not None
    ours = team_of(hand.maker) == team_of(LEARNER)
    taken = hand.tricks_won[team_of(hand.maker)]
    rule = {
        "made": "Three or four tricks earn the makers 1 point.",
        "march": "All five earn the makers 2 points.",
        "euchred": "That is short of three, so the other team gets 2 points.",
    }[str(hand.result)]
    return f"{'Your team' if ours else 'Otis and Walt'} named trump and took {taken}. {rule}"
