from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts import names, services, tokens
from euchre_site.accounts.models import FACES


class PlayerSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(max_length=names.MAX_LENGTH)


class NewGuestSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=names.MAX_LENGTH, required=False)


class GuestSerializer(serializers.Serializer[Any]):
    player = PlayerSerializer()
    token = serializers.CharField()


class GuestsView(APIView):
    authentication_classes = []

    @extend_schema(request=NewGuestSerializer, responses={201: GuestSerializer})
    def post(self, request: Request) -> Response:
        """Become a guest. The token is shown this once."""
        form = NewGuestSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        guest = services.create_guest_within_limit(request, form.validated_data.get("name"))
        answer = GuestSerializer({"player": guest, "token": tokens.issue(guest)})
        return Response(answer.data, status.HTTP_201_CREATED)


class MeView(APIView):
    permission_classes = [IsAuthenticated]
    serializer_class = PlayerSerializer

    def get(self, request: Request) -> Response:
        """Who you are."""
        return Response(PlayerSerializer(request.user).data)

    def patch(self, request: Request) -> Response:
        """Change your name."""
        form = PlayerSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        services.rename(services.player_for(request), form.validated_data["name"])
        return self.get(request)


class FaceSerializer(serializers.Serializer[Any]):
    face = serializers.IntegerField(min_value=1, max_value=FACES, allow_null=True)


class FaceView(APIView):
    permission_classes = [IsAuthenticated]
    serializer_class = FaceSerializer

    def patch(self, request: Request) -> Response:
        """Pick the portrait that others see at a table, or null for none."""
        form = FaceSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        services.pick_face(services.player_for(request), form.validated_data["face"])
        return Response(form.data)
