from collections.abc import Callable
from typing import Any

from django import forms

from euchre_site.accounts import names
from euchre_site.accounts.models import Player
from euchre_site.clubs.house import founding
from tables.infra.refusals import Refusal

_USUAL_ZONES = {
    "America/New_York": "Eastern",
    "America/Chicago": "Central",
    "America/Denver": "Mountain",
    "America/Phoenix": "Arizona",
    "America/Los_Angeles": "Pacific",
    "America/Anchorage": "Alaska",
    "Pacific/Honolulu": "Hawaii",
}


class CheckedField(forms.CharField):
    """Text that one of the services' own checks accepts, or refuses in its own words."""

    def __init__(self, check: Callable[[str], str], **options: Any) -> None:
        super().__init__(**options)
        self.check = check

    def clean(self, value: Any) -> str:
        try:
            return self.check(value or "")
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


def _zone_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    others = sorted(founding.zones() - set(_USUAL_ZONES))
    return [
        ("United States", list(_USUAL_ZONES.items())),
        ("By city", [(zone, zone.replace("_", " ")) for zone in others]),
    ]


class OwnNameForm(forms.Form):
    """A newcomer would otherwise come to their club under a made-up name."""

    own_name = CheckedField(
        lambda typed: typed.strip() and names.checked(typed),
        label="Your name",
        help_text="As the others know you.",
        required=False,
        widget=forms.TextInput({"autocomplete": "name"}),
    )

    def __init__(self, *args: Any, player: object) -> None:
        super().__init__(*args)
        if isinstance(player, Player):
            self.fields["own_name"].initial = player.name
            if player.has_account:
                del self.fields["own_name"]


class NewClubForm(OwnNameForm):
    name = CheckedField(
        founding.checked_name,
        label="Club name",
        help_text="Such as Sunday Euchre, or St. Olaf Card Club.",
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    zone = forms.Field(required=False, widget=forms.HiddenInput({"data-time-zone": True}))
    field_order = ["name", "own_name"]

    def club_fields(self) -> dict[str, str]:
        """A zone that we don't know gives way to the usual one, which Settings can change."""
        name, zone = self.cleaned_data["name"], self.cleaned_data["zone"]
        return {"name": name, "zone": zone} if zone in founding.zones() else {"name": name}


class NoticeForm(forms.Form):
    notice = CheckedField(
        founding.checked_notice,
        label="Notice",
        help_text="Every member sees it on the club’s page. Empty the box to take it down.",
        required=False,
        widget=forms.Textarea({"rows": 6}),
    )


class SettingsForm(forms.Form):
    name = CheckedField(founding.checked_name, label="Club name")
    call_url = CheckedField(
        founding.CHECKS["call_url"],
        label="Call link",
        help_text="To talk as you play, paste a Zoom, FaceTime or other link. Members see it.",
        required=False,
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none"}),
    )
    zone = forms.ChoiceField(
        label="Time zone", help_text="Nights are planned in it.", choices=_zone_choices
    )
    needs_approval = forms.BooleanField(
        label="Approve new members", help_text="They wait until you let them in.", required=False
    )
    listed = forms.BooleanField(
        label="List the club",
        help_text="Anyone can find it and ask to join, and its matches are no longer private.",
        required=False,
    )
