"""The queries that narrow a list of matches: the API's, and the history page's."""

from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from rest_framework import serializers

from euchre_site.history.models import Outcome, Result

_zone_names = cache(available_timezones)


def _somebody() -> serializers.RegexField:
    invalid = "Give a player's id, or easy, medium or hard."
    return serializers.RegexField(
        r"^([0-9]{1,15}|easy|medium|hard)$", required=False, error_messages={"invalid": invalid}
    )


class FilterSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(required=False, min_value=1, max_value=2**53)
    partner = _somebody()
    opponent = _somebody()
    result = serializers.ChoiceField(Result.values, required=False)
    since = serializers.DateField(required=False)
    until = serializers.DateField(required=False)


class PageFilterSerializer(FilterSerializer):
    result = serializers.ChoiceField(Outcome.values, required=False)
    zone = serializers.CharField(required=False)

    def validate_zone(self, name: str) -> ZoneInfo:
        if name not in _zone_names():
            raise serializers.ValidationError("Give a time zone, such as America/Chicago.")
        return ZoneInfo(name)
