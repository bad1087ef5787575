"""The analyzer's words for a position, from the seat of the player who entered it."""

import json

from bots.situation.clues import WHO
from bots.words import place
from euchre import Move, Rules, View
from euchre.cards import JOKER, NO_TRUMP, Card, card_name, is_card, suit_name
from euchre.seats import team_of
from euchre_site.web.house_rules import RulesForm, as_fields

PLACES = ("You", "Left", "Partner", "Right")
PICKED_UP = "Picked up"

# By the dealer's place.
_SEATS = ("Dealer", "Third seat", "Second seat", "First seat")
_SYMBOLS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


def choice(view: View, move: Move) -> str:
    """A move that the seat on turn might make, such as "Order it up"."""
    if move.kind == "call" and view.phase == "round_one":
        verb = "Pick it up" if view.turn == view.dealer else "Order it up"
        return f"{verb} alone" if move.alone else verb
    if move.kind == "call":
        name = suit_name(str(move.suit))
        return f"{name.capitalize()} alone" if move.alone else f"Call {name}"
    if not move.cards:
        return {"pass": "Pass", "defend": "Defend alone", "swap": "Swap three"}[move.kind]
    verb = "Lead" if move.kind == "play" and not view.trick else move.kind.capitalize()
    return f"{verb} the {', '.join(map(card_name, move.cards))}"


def said(view: View, index: int) -> str:
    """One of the moves that were made, in a word or two."""
    seat, move = view.moves[index]
    if move.kind != "call":
        return "Defend alone" if move.kind == "defend" else move.kind.capitalize()
    if _ordered_up(view) and view.upcard != JOKER:
        words = "Pick up" if seat == view.dealer else "Order up"
    else:
        words = suit_name(str(move.suit)).capitalize()
    return f"{words} alone" if move.alone else words


def unplaced(text: str) -> dict[str, str | None]:
    """A move after one that is at fault, so that nobody can say whose it was."""
    kind, _, card = text.partition(" ")
    return {"words": text[:20], "card": card if kind == "play" and is_card(card) else None}


def move_fault(text: str, reason: str) -> str:
    """The rules' reason, with the card that was played if that does not name it."""
    card = unplaced(text)["card"]
    if card is None or card_name(card) in reason:
        return reason
    return f"The {card_name(card)} can’t have been played here. {reason}"


def _ordered_up(view: View) -> bool:
    kinds = [move.kind for _, move in view.moves]
    return "call" in kinds and kinds[: kinds.index("call")].count("pass") < 4


def turned(view: View) -> str:
    """What became of the turned card."""
    if view.phase in ("round_one", "blind"):
        return "Turned up"
    if not _ordered_up(view):
        return "Turned down"
    return "On the kitty" if view.dealer in view.sitting_out else PICKED_UP


def question(view: View) -> str:
    if view.turn is None:
        return "The hand is over, so there is nothing left to choose."
    if view.seat in view.sitting_out:
        return "Your partner is alone, so you have nothing to choose."
    verb = {"play": "play" if view.trick else "lead", "discard": "discard", "defend": "do"}
    return f"What did {WHO[place(view, view.turn)]} {verb.get(str(view.phase), 'bid')}?"


def caption(view: View) -> str:
    """The round of bidding, or else trump and the tricks."""
    if view.trump is None:
        rounds = {"round_one": "First round", "round_two": "Second round", "blind": "Blind call"}
        return rounds.get(str(view.phase), "Thrown in")
    maker = PLACES[place(view, view.maker)]
    name = "no trump" if view.trump == NO_TRUMP else suit_name(view.trump)
    words = f"{maker} called {name}{' alone' if view.alone else ''}"
    return f"{words} · Tricks {_ours_first(view, view.tricks_won)}" if view.tricks else words


def _ours_first(view: View, pair: tuple[int, int]) -> str:
    team = team_of(view.seat or 0)
    return f"{pair[team]}–{pair[1 - team]}"


def challenge(view: View) -> str:
    """The decision, as it is put to someone who is sent the link."""
    if view.turn != view.seat:
        return "Look at this hand"
    if view.phase == "defend":
        return "Would you defend alone?"
    verb = {"play": "play" if view.trick else "lead", "discard": "discard"}
    return f"What would you {verb.get(str(view.phase), 'bid')}?"


def setting(view: View) -> str:
    seat = _SEATS[place(view, view.dealer)]
    return f"{seat} · Score {_ours_first(view, view.score)}" if any(view.score) else seat


def _short(card: Card) -> str:
    return "Benny" if card == JOKER else card.translate(_SYMBOLS)


def title(view: View) -> str:
    return " ".join([challenge(view), *map(_short, view.hand)])


def description(view: View) -> str:
    """It gives no answer away."""
    parts = [setting(view), f"{turned(view)}: {card_name(str(view.upcard))}", caption(view)]
    if view.trick:
        parts.append(f"On the table: {', '.join(card_name(card) for _, card in view.trick)}")
    return ". ".join([*parts, *view.rules.in_words()]).replace(" · ", ". ") + "."


def rules_fault(text: str) -> str | None:
    """The form's own words for rules that it could have sent, which name them by their labels."""
    try:
        chosen = json.loads(text)
        form = RulesForm({**as_fields(Rules()), **chosen, "has_rules": True})
    except (ValueError, TypeError, RecursionError):
        return None
    return next(map(str, form.non_field_errors()), None)
