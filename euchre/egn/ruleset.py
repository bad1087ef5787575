"""Our rules as the notation's `ruleset`, and back."""

import re
import reprlib
from dataclasses import replace
from typing import Any

from euchre.reading import field
from euchre.rules import Rules

_SWITCHES = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "joker": "benny",
    "allow_no_trump": "no_trump",
    "go_under": "farmers_hand",
    "defend_alone": "defend_alone",
}
_LEADS = {"LEFT_OF_DEALER": "dealer_left", "LEFT_OF_LONER": "loner_left"}
_DECKS = {9: 24, 8: 28, 7: 32}
# Rules that we don't play, each with the value at which it changes nothing.
_NOT_PLAYED = {
    "farmers": False,
    "partners_best": False,
    "fast_break": False,
    "four_trick_tokens": False,
    "loner_march_score": 4,
    "loner_euchred_score": 2,
    "num_players": 4,
}
_NO_FIELD = ("win_by_two", "must_hold_trump")
_NOTE = "Played with house rules that this notation can't express: "


def write(rules: Rules) -> dict[str, Any]:
    """The metadata that carries these rules."""
    ruleset = {
        **{theirs: getattr(rules, ours) for theirs, ours in _SWITCHES.items()},
        "loner_lead": next(theirs for theirs, ours in _LEADS.items() if ours == rules.lone_lead),
        "min_rank": next(rank for rank, deck in _DECKS.items() if deck == rules.deck),
        **({"num_deals": rules.hands} if rules.hands else {"winning_score": rules.target}),
    }
    lost = [name for name in _NO_FIELD if getattr(rules, name)]
    return {"ruleset": ruleset, **({"description": f"{_NOTE}{', '.join(lost)}."} if lost else {})}


def read(metadata: dict[str, Any]) -> Rules:
    ruleset = field(metadata, "ruleset", dict, {})
    for name, harmless in _NOT_PLAYED.items():
        if ruleset.get(name) not in (None, harmless):
            raise ValueError(f"we don't play {name}: {reprlib.repr(ruleset[name])}.")
    options: dict[str, Any] = {
        ours: field(ruleset, theirs, bool, getattr(Rules(), ours))
        for theirs, ours in _SWITCHES.items()
    }
    options["lone_lead"] = _one_of(ruleset, "loner_lead", _LEADS)
    options["deck"] = _one_of(ruleset, "min_rank", _DECKS)
    if deals := field(ruleset, "num_deals", int, 0):
        options["hands"] = deals
    else:
        options["target"] = field(ruleset, "winning_score", int, 10)
    note = re.search(f"{_NOTE}(.*)", str(metadata.get("description")))
    noted: dict[str, Any] = {name: True for name in _NO_FIELD if note and name in note[1]}
    return replace(Rules(**options), **noted)


def _one_of(ruleset: dict[str, Any], name: str, meanings: dict[Any, Any]) -> Any:
    usual = next(iter(meanings))
    value = field(ruleset, name, type(usual), usual)
    if value not in meanings:
        raise ValueError(f"we don't play {name}: {reprlib.repr(value)}.")
    return meanings[value]
