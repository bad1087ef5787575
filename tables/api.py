"""Making a table over HTTP."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre import Rules
from tables.links import invite_url
from tables.models import Level, Visibility
from tables.services import seating


class NewTableSerializer(serializers.Serializer[Any]):
    seats = serializers.ListField(
        child=serializers.ChoiceField([seating.ME, seating.OPEN, *Level.values]),
        min_length=4,
        max_length=4,
    )
    visibility = serializers.ChoiceField(Visibility.values, required=False)
    rules = serializers.DictField(required=False)
    turn_seconds = serializers.IntegerField(
        min_value=5, max_value=300, allow_null=True, required=False
    )
    rated = serializers.BooleanField(required=False)

    def validate_seats(self, seats: list[str]) -> list[str]:
        if seats.count(seating.ME) > 1:
            raise serializers.ValidationError("Only one seat can be yours.")
        return seats

    def validate_rules(self, rules: dict[str, Any]) -> Rules:
        try:
            return Rules.parse(rules)
        except ValueError as fault:
            raise serializers.ValidationError(str(fault)) from None


class TableAddressSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    url = serializers.URLField()


class TablesView(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(request=NewTableSerializer, responses={201: TableAddressSerializer})
    def post(self, request: Request) -> Response:
        """Make a table. It waits until its host sends `start` on the socket."""
        form = NewTableSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        assert request.user.pk is not None
        table = seating.open_table(request.user.pk, **form.validated_data)
        address = {"code": table.code, "url": invite_url(request, table.code)}
        return Response(address, status.HTTP_201_CREATED)
