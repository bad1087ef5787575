"""The leaderboard, as a page and as a route of the API."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts.api import PlayerSerializer
from euchre_site.accounts.models import Player
from euchre_site.history import ledger
from euchre_site.ratings import boards
from euchre_site.web.parsing import query


class BoardSerializer(serializers.Serializer[Any]):
    by = serializers.ChoiceField(["wins", "rating"], default="wins")
    period = serializers.ChoiceField(["all", "month"], default="all")
    bots = serializers.ChoiceField(["easy"], required=False)


class RowSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    player = PlayerSerializer()
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    rating = serializers.IntegerField(required=False)
    provisional = serializers.BooleanField(required=False)


class LeaderboardSerializer(serializers.Serializer[Any]):
    results = RowSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    me = RowSerializer(allow_null=True)


class LeaderboardView(APIView):
    @extend_schema(parameters=[BoardSerializer], responses=LeaderboardSerializer)
    def get(self, request: Request) -> Response:
        """A leaderboard, and your own row on it. Wins over Easy bots are under bots=easy."""
        ledger.catch_up()
        page = boards.page(request, request.user.pk, **query(BoardSerializer, request))
        return Response({"results": page.rows, "next": page.pages.next, "me": page.own})


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    ledger.catch_up()
    chosen = query(BoardSerializer, request)
    page = boards.page(Request(request), request.user.pk, **chosen)
    rows = [*page.rows, page.own] if page.own else page.rows
    players = Player.objects.in_bulk([row["player"]["id"] for row in rows])
    for row in rows:
        row["player"] = players.get(row["player"]["id"], row["player"])
    month_began = timezone.now().replace(day=1, hour=0, minute=0, second=0)
    context = {**chosen, **page._asdict(), "month_began": month_began}
    return render(request, "leaderboard.html", context)
