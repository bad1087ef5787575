"""The route that analyzes one position."""

from typing import Any

from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from bots.situation import Impossible, Situation
from euchre.seats import SEATS
from euchre_site.learn.analysis import services
from euchre_site.web.api_schema import ErrorSerializer


def _text(name: str, description: str, *, required: bool = False) -> OpenApiParameter:
    return OpenApiParameter(name, str, required=required, description=description)


def _seat(name: str, description: str) -> OpenApiParameter:
    return OpenApiParameter(name, int, required=True, enum=SEATS, description=description)


_PARAMETERS = [
    _text("hand", "The seat's five cards as dealt, with commas between.", required=True),
    _text("upcard", "The turned card.", required=True),
    _seat("seat", "The seat that is to choose."),
    _seat("dealer", "The dealer's seat."),
    _text("moves", "The hand so far as the seat saw it, up to its turn, with commas between."),
    _text("score", "Team 0 first, as in 8-3."),
    _text("rules", "What differs from the standard game, as a JSON object."),
    _text("received", "The three cards that the seat took in a farmer's swap."),
]


class AnalyzedChoiceSerializer(serializers.Serializer[Any]):
    move = serializers.CharField()
    points = serializers.FloatField(help_text="The team's expected points, less the opponents'.")
    odds = serializers.DictField(
        child=serializers.FloatField(), help_text="The chance of each net result of the hand."
    )


class AnalysisSerializer(serializers.Serializer[Any]):
    best = serializers.CharField(help_text="The move that does most to win at this score.")
    reason = serializers.CharField()
    choices = AnalyzedChoiceSerializer(many=True, help_text="Every legal move, by points.")


class WorkingSerializer(serializers.Serializer[Any]):
    status = serializers.CharField(help_text="Always `working`.")


class ImpossibleSerializer(ErrorSerializer):
    field = serializers.CharField(required=False, help_text="The parameter at fault.")
    index = serializers.IntegerField(required=False, help_text="Which card or move, from 0.")


@method_decorator(never_cache, name="dispatch")
class AnalysisView(APIView):
    @extend_schema(
        parameters=_PARAMETERS,
        responses={
            200: AnalysisSerializer,
            202: OpenApiResponse(WorkingSerializer, "It is being worked out. Ask again."),
            400: OpenApiResponse(ImpossibleSerializer, "This position could not have happened."),
        },
    )
    def get(self, request: Request) -> Response:
        """Every choice in one position, with its points and odds. 202 until it is ready."""
        try:
            situation = Situation.parse(_parameters(request))
        except Impossible as fault:
            body = {"code": "bad_message", "message": fault.message, "field": fault.field}
            index = {} if fault.index is None else {"index": fault.index}
            return Response(body | index, status.HTTP_400_BAD_REQUEST)
        answer = services.ask(services.Caller.of(request), situation)
        if answer is None:
            later = {"Retry-After": "1"}
            return Response({"status": "working"}, status.HTTP_202_ACCEPTED, headers=later)
        return Response(answer)


def _parameters(request: Request) -> dict[str, str]:
    """Many clients send a list by repeating its name, as in `moves=pass&moves=pass`."""
    return {name: ",".join(values) for name, values in request.query_params.lists()}
