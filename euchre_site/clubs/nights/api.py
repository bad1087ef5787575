from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import status
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts.authentication import caller_id
from euchre_site.clubs import access
from euchre_site.clubs.models import Night
from euchre_site.clubs.nights import (
    attendance,
    planning,
    results,
    rounds,
    scores,
    selectors,
    shapes,
)
from euchre_site.web.api_schema import ErrorSerializer
from tables.infra.links import absolute_url
from tables.infra.refusals import Refusal


def _conflict(meaning: str) -> dict[int, Any]:
    return {409: OpenApiResponse(ErrorSerializer, meaning)}


def _up_to_date(request: Request, night_id: int) -> Night:
    """A program that has just seen its match end finds the result here."""
    night, _ = access.night(night_id, request.user.pk)
    results.catch_up(night)
    night.refresh_from_db()
    return night


class NightsView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        request=shapes.NewNightSerializer, responses={201: shapes.NightAddressSerializer}
    )
    def post(self, request: Request, club: int) -> Response:
        """Plan a night, as an organizer."""
        organizer = access.organizer(club, caller_id(request))
        form = shapes.NewNightSerializer(data=request.data)
        with timezone.override(ZoneInfo(organizer.club.zone)):
            form.is_valid(raise_exception=True)
        night = planning.create(organizer, **form.validated_data)
        address = {"id": night.pk, "url": absolute_url(request, night.get_absolute_url())}
        return Response(address, status.HTTP_201_CREATED)


class NightView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.NightSerializer)
    def get(self, request: Request, night: int) -> Response:
        """A night's status, players and rounds."""
        return Response(shapes.night(_up_to_date(request, night)))


class StandingsView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.NightStandingsSerializer)
    def get(self, request: Request, night: int) -> Response:
        """Everyone who has been seated or has rested, best first. They all fit on one page."""
        rows = selectors.standings(_up_to_date(request, night))
        return Response({"results": [shapes.standing(*each) for each in rows], "next": None})


class CheckInView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(request=None, responses={204: None, **_conflict("The night is over.")})
    def put(self, request: Request, night: int, player: int) -> Response:
        """Check yourself in or, as an organizer, any member."""
        found, _ = access.night(night, caller_id(request))
        attendance.check_in(found, caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses={204: None})
    def delete(self, request: Request, night: int, player: int) -> Response:
        """Check out. In the middle of an online round, a bot takes the seat."""
        found, _ = access.night(night, caller_id(request))
        attendance.check_out(found, caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)


class RoundsView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        request=shapes.NewRoundSerializer,
        responses={
            200: shapes.RoundSerializer,
            201: shapes.RoundSerializer,
            **_conflict(
                "The last round is unfinished, this is not the next, or the night is over."
            ),
        },
    )
    def post(self, request: Request, night: int) -> Response:
        """Seat a round, as an organizer. The same number again gives the same round."""
        found, viewer = access.night(night, caller_id(request))
        organizer = access.check_organizer(viewer)
        form = shapes.NewRoundSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        round, is_new = rounds.start(organizer, found, form.validated_data["number"])
        [shown] = shapes.rounds(found, number=round.number)
        return Response(shown, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK)


class ScoreView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        request=shapes.NewScoreSerializer,
        responses={
            200: shapes.RoundTableSerializer,
            **_conflict("A result stands already, which only an organizer can replace."),
        },
    )
    def put(self, request: Request, night: int, round: int, table: int) -> Response:
        """Enter a table's score. An organizer's stands at once, a player's once it is confirmed."""
        found, viewer = access.night(night, caller_id(request))
        if viewer is None:
            raise Refusal("forbidden", "Only an organizer, or a player at the table, can do this.")
        form = shapes.NewScoreSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        entry = form.validated_data
        scores.enter(viewer, found, round, table, entry["score"], entry.get("loners"))
        [shown] = shapes.rounds(found, number=round)
        return Response(shown["tables"][table - 1])
