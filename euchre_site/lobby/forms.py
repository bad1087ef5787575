"""What a person fills in to open a table, or to find one."""

import re
import unicodedata
from typing import Any
from urllib.parse import unquote

from django import forms

import tables
from euchre.rules import Rules
from euchre_site.accounts import names
from euchre_site.web.house_rules import RulesForm, as_fields
from tables import ME, OPEN, PUBLIC_TURN_SECONDS, Level, Visibility
from tables.infra.refusals import Refusal

_NO_CLOCK = "none"
_CLOCKS = [(_NO_CLOCK, "None"), ("15", "15 s"), ("30", "30 s"), ("60", "1 min"), ("120", "2 min")]
_USUAL_CLOCKS = {
    "private": _NO_CLOCK,
    "public": str(PUBLIC_TURN_SECONDS),
    "rated": str(PUBLIC_TURN_SECONDS),
}
_OCCUPANTS = [(OPEN, "Open to a person"), *((level, f"{n} bot") for level, n in Level.choices())]


def _seat(label: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=_OCCUPANTS, initial=OPEN, required=False)


class HostForm(RulesForm):
    """Whatever is left out takes its usual value."""

    name = forms.CharField(
        label="Your name",
        required=False,
        widget=forms.TextInput({"autocomplete": "nickname", "aria-describedby": "name-notes"}),
    )
    visibility = forms.ChoiceField(
        label="Who can join?",
        choices=Visibility.choices(),
        initial=Visibility.PRIVATE.value,
        required=False,
        widget=forms.RadioSelect,
    )
    clock = forms.ChoiceField(
        label="Time for each turn",
        choices=_CLOCKS,
        initial=_NO_CLOCK,
        required=False,
        widget=forms.RadioSelect,
    )
    hints = forms.ChoiceField(
        label="Hints",
        choices=[("off", "Off"), ("on", "On")],
        initial="off",
        required=False,
        widget=forms.RadioSelect,
    )
    rated = forms.BooleanField(label="Rated", required=False)
    partner = _seat("Your partner")
    left = _seat("On your left")
    right = _seat("On your right")

    usual_clocks = _USUAL_CLOCKS

    def __init__(self, *args: Any, name: str, **options: Any) -> None:
        """`name` is the one that the host has, or is offered."""
        super().__init__(*args, **options)
        self.fields["name"].initial = name

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        # A name that release 0.1 stored may not pass today's checks, and can be kept all the same.
        if name in ("", self.fields["name"].initial):
            return name
        try:
            return names.checked(name)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None

    def seat_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("partner", "left", "right")]

    def has_bots(self) -> bool:
        return any(field.errors or field.value() in Level.values() for field in self.seat_fields())

    def occupants(self) -> list[str]:
        return [ME, *(self.cleaned_data[name] or OPEN for name in ("left", "partner", "right"))]

    def options(self) -> dict[str, Any]:
        """The keyword arguments of `tables.host_table`."""
        visibility = self.cleaned_data["visibility"] or Visibility.PRIVATE.value
        clock = self.cleaned_data["clock"] or _USUAL_CLOCKS[visibility]
        rules, rated = self.cleaned_data["rules"], self.cleaned_data["rated"]
        if rated and clock == _NO_CLOCK:
            clock = _USUAL_CLOCKS["rated"]
        # House rules that the form came filled in with give way. Ones just chosen are refused.
        if rated and as_fields(rules) == self.initial:
            rules = Rules()
        return {
            "visibility": visibility,
            "rules": rules,
            "rated": rated,
            "turn_seconds": None if clock == _NO_CLOCK else int(clock),
            "hints": self.cleaned_data["hints"] == "on",
            "locked": False,
        }


class JoinForm(forms.Form):
    code = forms.CharField(
        max_length=500,
        error_messages={
            "required": f"Type the table’s {tables.CODE_LENGTH} digits, or paste its link.",
            "max_length": "That is too long to be a table’s code or link.",
        },
    )

    def clean_code(self) -> str:
        typed = unicodedata.normalize("NFKC", unquote(self.cleaned_data["code"]))
        # A link may come with the rest of the message around it, and its address has digits too.
        if link := re.search(r"/t/([0-9 -]+)", typed):
            typed = link[1]
        digits = re.sub(r"[^0-9]", "", typed)
        code = tables.read_code(digits)
        if code is None:
            given = len(digits) or "none"
            raise forms.ValidationError(
                f"A table’s code has {tables.CODE_LENGTH} digits, and this has {given}."
            )
        if not tables.is_open(code):
            raise forms.ValidationError("No table has this code. It may have closed.")
        return code
