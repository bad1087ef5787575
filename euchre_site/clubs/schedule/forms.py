"""The organizer's form for a night. All but its day and time has a usual answer."""

from dataclasses import asdict
from datetime import date, time, timedelta
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone

from euchre import Rules
from euchre_site.clubs.models import Club, Night
from euchre_site.clubs.nights import planning
from euchre_site.clubs.schedule import weekly
from euchre_site.web.house_rules import RulesForm, as_fields

ONCE, WEEKLY = "once", "weekly"
_DAYS_OFFERED = 366
_USUAL = {
    "mode": Night.Mode.ONLINE.value,
    "repeat": ONCE,
    "time": time(19),
    "round_count": 6,
    "movement": Night.Movement.MIX.value,
    "extras": Night.Extras.REST.value,
}
_STORED = (
    *("name", "mode", "round_count", "movement", "extras"),
    *("open_to_all", "bell_minutes", "break_minutes"),
)
_FOLDED = ("name", "movement", "extras", "bell_minutes", "break_minutes")


def _minutes(label: str, help_text: str, least: int, most: int) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=least, max_value=most, required=False
    )


class NightForm(RulesForm):
    mode = forms.ChoiceField(
        label="How do you play?",
        choices=[(Night.Mode.ONLINE.value, "Online"), (Night.Mode.CARDS.value, "Real cards")],
        widget=forms.RadioSelect,
    )
    day = forms.TypedChoiceField(
        label="Day",
        coerce=date.fromisoformat,
        error_messages={"invalid_choice": "Choose a day from today to a year from now."},
    )
    time = forms.TimeField(
        label="Time",
        input_formats=["%H:%M", "%H:%M:%S"],
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )
    repeat = forms.ChoiceField(
        label="How often?",
        choices=[(ONCE, "Once"), (WEEKLY, "Every week")],
        widget=forms.RadioSelect,
    )
    round_count = forms.IntegerField(
        label="Rounds",
        help_text="A round of eight hands takes 20 to 25 minutes.",
        min_value=1,
        max_value=planning.MAX_ROUNDS,
    )
    name = forms.CharField(label="Name (optional)", max_length=planning.NAME_LENGTH, required=False)
    movement = forms.ChoiceField(
        label="Between rounds",
        choices=[
            (Night.Movement.MIX.value, "Everyone changes partners"),
            (Night.Movement.LADDER.value, "Winners move up a table"),
            (Night.Movement.PAIRS.value, "Partners stay together"),
        ],
    )
    extras = forms.ChoiceField(
        label="Players left over",
        choices=[
            (Night.Extras.REST.value, "Take turns resting"),
            (Night.Extras.BOTS.value, "Play with bots (online only)"),
        ],
    )
    bell_minutes = _minutes(
        "Minutes until the bell",
        "At the bell, each table finishes its hand and stops. Leave it empty for no bell.",
        1,
        planning.MAX_BELL_MINUTES,
    )
    break_minutes = _minutes(
        "Minutes between rounds",
        "The next round then starts by itself. Leave it empty to start each one yourself.",
        0,
        planning.MAX_BREAK_MINUTES,
    )
    open_to_all = forms.BooleanField(
        label="Open to all", help_text="It shows on Home, and anyone may come.", required=False
    )

    def __init__(self, club: Club, data: Any, night: Night | None = None) -> None:
        self.club, self.night = club, night
        now = timezone.now().astimezone(ZoneInfo(club.zone))
        initial = _USUAL | as_fields(Rules.parse(night.rules if night else planning.USUAL_RULES))
        starts = weekly.on_the_clock(night) if night else now
        initial["day"] = starts.date().isoformat()
        if night:
            initial |= {name: getattr(night, name) for name in _STORED} | {"time": starts.time()}
        super().__init__(data, initial=initial)
        self._choices("day", _days(now.date(), starts.date()))
        city = club.zone.rpartition("/")[2].replace("_", " ")
        self.fields["time"].help_text = f"{city} time"
        if night and weekly.running(night):
            self.fields["repeat"].label = "What changes?"
            choices = [(ONCE, "This night"), (WEEKLY, "Every week")]
            self._choices("repeat", choices if weekly.led_by(night) else choices[:1])

    def _choices(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def presets(self) -> dict[str, dict[str, Any]]:
        return {name: as_fields(rules) for name, rules in self._rounds().items()}

    def preset_words(self) -> dict[str, list[str]]:
        return {name: rules.in_words() for name, rules in self._rounds().items()}

    def _rounds(self) -> dict[str, Rules]:
        return {"8 hands": Rules(hands=8), "4 hands": Rules(hands=4), "Game to 10": Rules()}

    def folded_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in _FOLDED]

    def unfolded(self) -> bool:
        """Whether there is a mistake to see among the choices that are out of the way."""
        return not self.errors.keys().isdisjoint({*_FOLDED, *asdict(Rules()), "__all__"})

    def night_fields(self) -> dict[str, Any]:
        data = self.cleaned_data
        starts_at = weekly.moment(self.club, data["day"], data["time"])
        # A time that was left alone keeps its seconds, and so is not reminded of again.
        if self.night and self.night.starts_at.replace(second=0, microsecond=0) == starts_at:
            starts_at = self.night.starts_at
        rules = data["rules"].to_json() if data["has_rules"] else planning.USUAL_RULES
        return {name: data[name] for name in _STORED} | {"starts_at": starts_at, "rules": rules}


def _days(today: date, chosen: date) -> list[tuple[str, list[tuple[str, str]]]]:
    """Month by month. People know that they want a Thursday, and not which date that is."""
    days = sorted({chosen, *(today + timedelta(days=ahead) for ahead in range(_DAYS_OFFERED))})

    def choice(day: date) -> tuple[str, str]:
        return day.isoformat(), f"{'Today' if day == today else f'{day:%A}'}, {day:%b} {day.day}"

    months = groupby(days, lambda day: f"{day:%B %Y}")
    return [(month, list(map(choice, its_days))) for month, its_days in months]
