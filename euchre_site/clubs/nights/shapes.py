"""What the API takes and gives for a night. It names players by their own ids, not members'."""

from typing import Any

from rest_framework import serializers

from euchre_site.accounts.models import Player
from euchre_site.clubs.models import Member, Night, Place
from euchre_site.clubs.nights import planning, selectors
from euchre_site.clubs.standings import Row

Json = dict[str, Any]


def _numbers(count: int, **options: Any) -> serializers.ListField:
    child = serializers.IntegerField(min_value=0)
    return serializers.ListField(child=child, min_length=count, max_length=count, **options)


class NewNightSerializer(serializers.Serializer[Any]):
    mode = serializers.ChoiceField(Night.Mode.values)
    rounds = serializers.IntegerField(
        source="round_count", min_value=1, max_value=planning.MAX_ROUNDS
    )
    rules = serializers.DictField(required=False, help_text='By default, {"hands": 8}.')
    movement = serializers.ChoiceField(Night.Movement.values, required=False)
    extras = serializers.ChoiceField(Night.Extras.values, required=False)
    starts_at = serializers.DateTimeField(
        required=False, help_text="Now, by default. With no offset, it is in the club's zone."
    )
    name = serializers.CharField(required=False, allow_blank=True, max_length=planning.NAME_LENGTH)
    open_to_all = serializers.BooleanField(required=False, help_text="For a listed club.")
    bell_minutes = serializers.IntegerField(
        required=False, allow_null=True, min_value=1, max_value=planning.MAX_BELL_MINUTES
    )
    break_minutes = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=planning.MAX_BREAK_MINUTES,
        help_text="The next round starts by itself after this long.",
    )


class NewRoundSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField(min_value=1, max_value=2**15 - 1)


class NewScoreSerializer(serializers.Serializer[Any]):
    score = _numbers(2, help_text="Team 0 first.")
    loners = _numbers(4, required=False, allow_null=True, help_text="For each seat.")


class NightAddressSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    url = serializers.URLField()


class NightPlayerSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()


class AttendanceSerializer(NightPlayerSerializer):
    checked_in = serializers.BooleanField()


class RoundTableSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    code = serializers.CharField(allow_null=True, help_text="Null with real cards.")
    seats = serializers.ListField(
        child=serializers.IntegerField(allow_null=True),
        help_text="Four players' ids as the round was seated, and null for a bot.",
    )
    score = _numbers(2, allow_null=True, help_text="Null until a result stands.")
    loners = _numbers(4, allow_null=True)
    match = serializers.UUIDField(allow_null=True, help_text="Once it has a record.")


class RoundSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    tables = RoundTableSerializer(many=True)
    resting = serializers.ListField(child=serializers.IntegerField())
    finished = serializers.BooleanField()


class NightSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    club = serializers.IntegerField()
    name = serializers.CharField()
    status = serializers.CharField(help_text="waiting, playing, finished or canceled.")
    mode = serializers.ChoiceField(Night.Mode.values)
    movement = serializers.ChoiceField(Night.Movement.values)
    extras = serializers.ChoiceField(Night.Extras.values)
    rules = serializers.DictField()
    starts_at = serializers.DateTimeField()
    round_count = serializers.IntegerField(help_text="How many rounds are planned.")
    next_round_at = serializers.DateTimeField(allow_null=True)
    players = AttendanceSerializer(many=True, help_text="Everyone who has checked in.")
    rounds = RoundSerializer(many=True)


class NightStandingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    player = NightPlayerSerializer()
    points = serializers.FloatField(help_text="A rest scores an average, so it may be a fraction.")
    rounds_won = serializers.IntegerField()
    loners = serializers.IntegerField()


class NightStandingsSerializer(serializers.Serializer[Any]):
    results = NightStandingSerializer(many=True)
    next = serializers.CharField(allow_null=True, help_text="Always null.")


def night(night: Night) -> Json:
    came = night.attendances.select_related("member__player").order_by("pk")
    plain = ("id", "name", "status", "mode", "movement", "extras", "rules", "round_count")
    return {name: getattr(night, name) for name in plain} | {
        "club": night.club_id,
        "starts_at": night.starts_at,
        "next_round_at": selectors.next_round_at(night),
        "players": [_player(each.member.player) | {"checked_in": each.checked_in} for each in came],
        "rounds": rounds(night),
    }


def rounds(night: Night, **which: int) -> list[Json]:
    found = list(selectors.rounds_with_places(night).filter(**which))
    places = Place.objects.filter(round__in=found)
    player_of: dict[int | None, int] = dict(places.values_list("member", "member__player"))
    recorded = set(selectors.recorded_matches(night))
    shown = []
    for round in found:
        seats, resting = selectors.seated(round)
        tables = [
            {
                "number": table.number,
                "code": table.code or None,
                "seats": [player_of.get(member) for member in members],
                "score": table.score,
                "loners": table.loners,
                "match": table.match_id if table.match_id in recorded else None,
            }
            for table, members in seats.items()
        ]
        shown.append(
            {
                "number": round.number,
                "tables": tables,
                "resting": [player_of.get(member) for member in resting],
                "finished": round.finished_at is not None,
            }
        )
    return shown


def standing(member: Member, row: Row) -> Json:
    return {
        "rank": row.rank,
        "player": _player(member.player),
        "points": row.points,
        "rounds_won": row.rounds_won,
        "loners": row.loners,
    }


def _player(player: Player) -> Json:
    return {"id": player.pk, "name": player.name}
