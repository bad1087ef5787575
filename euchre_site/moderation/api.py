from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts.authentication import caller_id
from euchre_site.accounts.models import Player
from euchre_site.moderation import blocks, reports

_no_content = extend_schema(request=None, responses={204: None})


class OtherPlayerSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()


class ReportSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    player = serializers.IntegerField(write_only=True)
    table = serializers.CharField(write_only=True, required=False, allow_null=True)
    reason = serializers.CharField(write_only=True, max_length=reports.REASON_LENGTH)


class MutesView(ListAPIView[Player]):
    """The players whom you have muted."""

    permission_classes = [IsAuthenticated]
    serializer_class = OtherPlayerSerializer

    def get_queryset(self) -> QuerySet[Player]:
        return blocks.muted_by(caller_id(self.request))


class BlocksView(ListAPIView[Player]):
    """The players whom you have blocked."""

    permission_classes = [IsAuthenticated]
    serializer_class = OtherPlayerSerializer

    def get_queryset(self) -> QuerySet[Player]:
        return blocks.blocked_by(caller_id(self.request))


class MuteView(APIView):
    permission_classes = [IsAuthenticated]

    @_no_content
    def put(self, request: Request, player: int) -> Response:
        """Stop being sent this player's chat."""
        blocks.mute(caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @_no_content
    def delete(self, request: Request, player: int) -> Response:
        """Hear this player again, unless you have blocked them too."""
        blocks.unmute(caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)


class BlockView(APIView):
    permission_classes = [IsAuthenticated]

    @_no_content
    def put(self, request: Request, player: int) -> Response:
        """Silence this player, and keep either of you from sitting down with the other."""
        blocks.block(caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @_no_content
    def delete(self, request: Request, player: int) -> Response:
        """Undo a block."""
        blocks.unblock(caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)


class ReportsView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(request=ReportSerializer, responses={201: ReportSerializer})
    def post(self, request: Request) -> Response:
        """Report a player to the operator, with their recent chat at the table if you name one."""
        form = ReportSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        sent = form.validated_data
        report = reports.make(caller_id(request), sent["player"], sent["reason"], sent.get("table"))
        return Response(ReportSerializer(report).data, status.HTTP_201_CREATED)
