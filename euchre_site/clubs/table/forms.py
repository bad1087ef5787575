"""What an organizer fills in about the club's table: its seats, and the old notebook."""

from collections.abc import Iterable
from typing import Any

from django import forms

from euchre_site.accounts import names
from euchre_site.clubs.models import Member

MOST_IN_A_NOTEBOOK = 99_999


class _MemberField(forms.TypedChoiceField):
    def offer(self, members: Iterable[Member], nobody: str) -> None:
        by_key = {str(member.pk): member for member in members}
        shown = {key: names.shown(member.player.name) for key, member in by_key.items()}
        every = list(shown.values())
        choices = [
            (key, f"{name} (#{by_key[key].player_id})" if every.count(name) > 1 else name)
            for key, name in shown.items()
        ]
        self.choices = [("", nobody), *sorted(choices, key=lambda choice: choice[1].casefold())]
        self.coerce = by_key.__getitem__
        self.empty_value = None
        self.error_messages["invalid_choice"] = "That person is not in the club."


class _OfMembers(forms.Form):
    nobody = ""

    def __init__(self, members: list[Member], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            if isinstance(field, _MemberField):
                field.offer(members, self.nobody)


class SeatsForm(_OfMembers):
    nobody = "Whoever comes"

    seat_0 = _MemberField(label="Player", required=False)
    seat_2 = _MemberField(label="Partner", required=False)
    seat_1 = _MemberField(label="Player", required=False)
    seat_3 = _MemberField(label="Partner", required=False)

    def teams(self) -> list[tuple[str, list[forms.BoundField]]]:
        fields = list(self)
        return [("One side", fields[:2]), ("The other side", fields[2:])]

    def clean(self) -> None:
        chosen = [member for member in self.cleaned_data.values() if member]
        if len(set(chosen)) < len(chosen):
            raise forms.ValidationError("Somebody is in two seats. Give each person one.")


def _count(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MOST_IN_A_NOTEBOOK)


class BalanceForm(_OfMembers):
    nobody = "Choose…"

    member = _MemberField(label="Player")
    partner = _MemberField(label="Partner")
    won = _count("Matches won")
    lost = _count("Matches lost")

    def clean(self) -> None:
        member = self.cleaned_data.get("member")
        if member and member == self.cleaned_data.get("partner"):
            self.add_error("partner", "A pair is two different people.")
