from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts import names, services, sign_in_links, tokens
from euchre_site.accounts.models import FACES
from tables.infra.refusals import Refusal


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


class SignInLinkSerializer(serializers.Serializer[Any]):
    link = serializers.CharField(max_length=500, help_text="The whole link, with its `#`.")


class SignInView(APIView):
    authentication_classes = []

    @extend_schema(request=SignInLinkSerializer, responses=GuestSerializer)
    def post(self, request: Request) -> Response:
        """Get a token for a personal link's player. No cookie is read or set."""
        form = SignInLinkSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        secret = sign_in_links.secret_in(form.validated_data["link"])
        found = sign_in_links.exchange_for_token(request, secret)
        if found is None:
            message = "That link doesn’t work. It has ended, or was copied only in part."
            raise Refusal("forbidden", message)
        return Response(GuestSerializer({"player": found[0], "token": found[1]}).data)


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
