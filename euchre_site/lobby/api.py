"""Making a table over HTTP."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

import tables
from euchre import Rules
from euchre_site.accounts.models import Player
from euchre_site.lobby.opening import quick_match
from euchre_site.web.links import invite_url
from tables import Level, Visibility
from tables.models import Table


class NewTableSerializer(serializers.Serializer[Any]):
    seats = serializers.ListField(
        child=serializers.ChoiceField([tables.ME, tables.OPEN, *Level.values()]),
        min_length=4,
        max_length=4,
    )
    visibility = serializers.ChoiceField(Visibility.values(), required=False)
    rules = serializers.DictField(required=False)
    turn_seconds = serializers.IntegerField(
        min_value=5, max_value=300, allow_null=True, required=False
    )
    rated = serializers.BooleanField(required=False)
    hints = serializers.BooleanField(
        default=True, help_text="False turns off hints and the computer's choice."
    )
    locked = serializers.BooleanField(
        default=True, help_text="False lets a latecomer take a bot's seat at a private table."
    )

    def validate_seats(self, seats: list[str]) -> list[str]:
        if seats.count(tables.ME) > 1:
            raise serializers.ValidationError("Only one seat can be yours.")
        return seats

    def validate_rules(self, rules: dict[str, Any]) -> Rules:
        try:
            return Rules.parse(rules)
        except ValueError as fault:
            raise serializers.ValidationError(str(fault)) from None


class QuickMatchSerializer(serializers.Serializer[Any]):
    drop_in = serializers.BooleanField(
        default=False,
        help_text="True allows a table in play, where you have a seat from the next deal.",
    )


class TableAddressSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    url = serializers.URLField()


class ListedSeatSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_null=True)
    kind = serializers.ChoiceField(["human", "bot", "open"])
    level = serializers.ChoiceField(Level.values(), required=False)
    connected = serializers.BooleanField()


class ListedTableSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    status = serializers.ChoiceField(["waiting", "playing"])
    seats = ListedSeatSerializer(many=True)
    free_seats = serializers.ListField(child=serializers.IntegerField())
    rules = serializers.DictField()
    house_rules = serializers.ListField(child=serializers.CharField())
    turn_seconds = serializers.IntegerField(allow_null=True)
    rated = serializers.BooleanField()
    score = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    paused = serializers.BooleanField()
    unattended = serializers.BooleanField(help_text="Nobody has been there for 30 seconds.")


class TablesView(GenericAPIView[Table]):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(responses=ListedTableSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The public tables: those that are waiting, and then those in play."""
        page = self.paginate_queryset(tables.public_tables()) or []
        return self.get_paginated_response([tables.listing(table) for table in page])

    @extend_schema(request=NewTableSerializer, responses={201: TableAddressSerializer})
    def post(self, request: Request) -> Response:
        """Make a table. It waits until its host sends `start` on the socket."""
        form = NewTableSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        assert request.user.pk is not None
        options = form.validated_data
        table = tables.host_table(request.user.pk, options.pop("seats"), **options)
        return Response(_address(request, table.code), status.HTTP_201_CREATED)


class QuickMatchView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(request=QuickMatchSerializer, responses=TableAddressSerializer)
    def post(self, request: Request) -> Response:
        """Take a seat with other people who are waiting, or at a new public table."""
        assert isinstance(request.user, Player)
        form = QuickMatchSerializer(data=_options(request))
        form.is_valid(raise_exception=True)
        code = quick_match(request.user, **form.validated_data)
        return Response(_address(request, code))


def _options(request: Request) -> dict[str, Any]:
    """Release 0.1 never read a quick match's body, so any but a JSON object is still ignored."""
    try:
        return request.data if isinstance(request.data, dict) else {}
    except (ParseError, UnsupportedMediaType):
        return {}


def _address(request: Request, code: str) -> dict[str, str]:
    return {"code": code, "url": invite_url(request, code)}
