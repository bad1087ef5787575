"""What an organizer says of a season."""

from typing import Any

from django import forms

from euchre_site.clubs.models import Season
from tables.infra.refusals import Refusal
from tables.infra.text import one_line

_NAME_LENGTH = 60
_MAX_NIGHTS = 365
_NEEDS_NIGHTS = {
    Season.Method.AVERAGE: "Say how many nights a player needs for a place in the table.",
    Season.Method.BEST: "Say how many of a player’s best nights count.",
}


def _day(label: str, **options: Any) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(label=label, widget=widget, **options)


class SeasonForm(forms.Form):
    name = forms.CharField(label="Name", help_text="Such as Winter league.")
    first_day = _day("First day", help_text="Nights that you have already played can count.")
    last_day = _day("Last day", help_text="Leave it empty if you don’t know yet.", required=False)
    method = forms.ChoiceField(
        label="How nights add up",
        choices=[
            (Season.Method.TOTAL, "Total of all nights"),
            (Season.Method.AVERAGE, "Average per night"),
            (Season.Method.BEST, "Each player’s best nights"),
            (Season.Method.PLACES, "5-4-3-2-1 for the top five"),
        ],
    )
    # It has no bounds for a browser to enforce, since the page hides it when it does not apply.
    nights = forms.IntegerField(
        label="Number of nights",
        help_text="For an average, the least that a player needs. For best nights, how many count.",
        required=False,
        widget=forms.TextInput({"inputmode": "numeric"}),
    )

    def clean_name(self) -> str:
        try:
            return one_line(self.cleaned_data["name"], "A season’s name", _NAME_LENGTH)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        first, last = fields.get("first_day"), fields.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", "The last day can’t be before the first.")
        if fields.get("method") not in _NEEDS_NIGHTS:
            self.errors.pop("nights", None)
            fields["nights"] = None
        elif "nights" in fields and not 1 <= (fields["nights"] or 0) <= _MAX_NIGHTS:
            self.add_error("nights", f"{_NEEDS_NIGHTS[fields['method']]} From 1 to {_MAX_NIGHTS}.")
        return fields
