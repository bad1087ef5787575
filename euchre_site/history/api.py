from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from limits import RateLimitItemPerHour
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.history import ledger, selectors
from euchre_site.history.filters import FilterSerializer
from euchre_site.history.models import Appearance, Result
from euchre_site.web.downloads import json_answer
from euchre_site.web.parsing import query
from tables.infra import limits
from tables.infra.refusals import Refusal

_LONG_EXPORTS = RateLimitItemPerHour(60)


class CompanySerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(allow_null=True)
    name = serializers.CharField()
    level = serializers.CharField(allow_null=True)


class ListedMatchSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    ended_at = serializers.DateTimeField()
    seat = serializers.IntegerField()
    result = serializers.ChoiceField(Result.values)
    score = serializers.ListField(child=serializers.IntegerField())
    partner = CompanySerializer()
    opponents = CompanySerializer(many=True)
    rating_change = serializers.IntegerField(allow_null=True)


class MatchesView(GenericAPIView[Appearance]):
    @extend_schema(parameters=[FilterSerializer], responses=ListedMatchSerializer(many=True))
    def get(self, request: Request) -> Response:
        """A player's finished matches that you may see, newest first. Yours, if you name nobody."""
        filters = {"player": request.user.pk, **query(FilterSerializer, request)}
        if filters["player"] is None:
            raise Refusal("bad_message", "Say whose matches you want, with ?player=ID.")
        ledger.catch_up()
        page = self.paginate_queryset(selectors.matches(request.user.pk, **filters)) or []
        rows = ListedMatchSerializer([selectors.listing(row) for row in page], many=True)
        return self.get_paginated_response(rows.data)


class MatchView(APIView):
    @extend_schema(operation_id="match_record", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: str) -> Response:
        """A finished match's record. 404 while it is live."""
        return Response(selectors.find(id, request.user.pk).data)


class EgnView(APIView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: str) -> HttpResponseBase:
        """The same in Euchre Game Notation."""
        finished = selectors.find(id, request.user.pk)
        if finished.is_long:
            message = f"Your network can export {_LONG_EXPORTS.amount} long matches an hour."
            limits.spend(_LONG_EXPORTS, "long export", request.META["REMOTE_ADDR"], message=message)
        return json_answer(request, finished.as_egn())
