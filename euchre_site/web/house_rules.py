"""The house rules as a form, with the words that explain each."""

from dataclasses import asdict
from typing import Any, TypeVar

from django import forms

from euchre.rules import PRESETS, Rules

_Field = TypeVar("_Field", bound=forms.Field)


def as_fields(rules: Rules) -> dict[str, Any]:
    return {**asdict(rules), "lone_lead": rules.lone_lead == "loner_left"}


def _detailed(field: _Field, detail: str) -> _Field:
    """The form shows a field's one line of help, and How to play adds this."""
    field.detail = detail  # type: ignore[attr-defined]
    return field


def _switch(label: str, line: str, detail: str = "") -> forms.BooleanField:
    return _detailed(forms.BooleanField(label=label, help_text=line, required=False), detail)


def _number(label: str, line: str, most: int, detail: str = "") -> forms.IntegerField:
    field = forms.IntegerField(
        label=label, help_text=line, min_value=1, max_value=most, required=False
    )
    return _detailed(field, detail)


class RulesForm(forms.Form):
    # An unchecked box sends nothing, so this tells "no" from a request that chose no rules at all.
    has_rules = forms.BooleanField(required=False)

    target = _number("Points to win", "Usually 10. Anything from 1 to 25.", 25)
    win_by_two = _switch("Win by two", "Play on until a team also leads by two.")
    hands = _number(
        "Number of hands",
        "Play this many deals, instead of to a score.",
        24,
        "The higher score wins, and a tie stands.",
    )
    stick_the_dealer = _switch(
        "Stick the dealer",
        "If everyone passes twice, the dealer must call.",
        "Without it the dealer may pass too. The hand is thrown in, and the deal moves on.",
    )
    deck = _detailed(
        forms.TypedChoiceField(
            label="Cards in the deck",
            help_text="28 adds the eights, and 32 the sevens too.",
            choices=[(size, size) for size in (24, 28, 32)],
            coerce=int,
            required=False,
        ),
        "Hands stay at five cards, so the kitty grows.",
    )
    benny = _switch(
        "The Benny",
        "A joker that beats the right bower.",
        "If it is turned up there is no bidding. The dealer names trump without looking at "
        "their cards, picks the Benny up, and discards one.",
    )
    no_trump = _switch(
        "No trump",
        "May be called in the second round.",
        "There are no bowers, and the highest card of the suit led wins. It scores as usual.",
    )
    farmers_hand = _switch(
        "Farmer’s hand",
        "Swap three tens or lower for the kitty.",
        "Do it on your turn in the first round, and then bid. Only the first to ask may swap, "
        "and the others don’t see the cards.",
    )
    canadian_loner = _switch(
        "Canadian loner", "The dealer’s partner can order up only by going alone."
    )
    must_hold_trump = _switch(
        "Must hold a trump",
        "You need a card of the suit to call it.",
        "The left bower, the Benny and the turned card don’t count. A dealer who is stuck, or "
        "calling blind, may name any suit.",
    )
    defend_alone = _switch(
        "Defend alone",
        "Take on a loner by yourself, for 4 points.",
        "Each defender is asked in turn, from the loner’s left. You score the 4 for a euchre.",
    )
    lone_lead = _switch(
        "Loner’s left leads", "Against a loner, the player on their left leads first."
    )

    def presets(self) -> dict[str, dict[str, Any]]:
        return {name: as_fields(rules) for name, rules in PRESETS.items()}

    def preset_words(self) -> dict[str, list[str]]:
        return {name: rules.in_words() for name, rules in PRESETS.items()}

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in asdict(Rules())]

    def differs(self) -> bool:
        """Whether the options should be in sight, because no preset's name would explain them."""
        return self.is_bound or not any(
            preset.items() <= self.initial.items() for preset in self.presets().values()
        )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = {
            name: data[name]
            for name in asdict(Rules())
            if data.get(name) or (data["has_rules"] and data.get(name) is False)
        }
        chosen["lone_lead"] = "loner_left" if data["lone_lead"] else "dealer_left"
        try:
            return {**data, "rules": Rules(**chosen)}
        except ValueError as fault:
            message = str(fault)
            for field in self.rule_fields():
                message = message.replace(f"{field.name} can't", f"“{field.label}” can't")
                message = message.replace(f"with {field.name}:", f"with “{field.label}”:")
            raise forms.ValidationError(message) from None
