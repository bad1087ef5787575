from typing import Any

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts.authentication import caller_id
from euchre_site.friends import friendships, invitations, selectors
from euchre_site.web.api_schema import ErrorSerializer

_no_content = extend_schema(request=None, responses={204: None})


class PersonSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    face = serializers.IntegerField(allow_null=True)


class FriendSerializer(serializers.Serializer[Any]):
    player = PersonSerializer()
    status = serializers.CharField(help_text="friend, asked (by you) or asks (you).")
    online = serializers.BooleanField(required=False, help_text="For a friend only.")
    playing = serializers.BooleanField(required=False, help_text="For a friend only.")


class NewInvitationSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(min_value=0, max_value=2**63 - 1)
    table = serializers.CharField(max_length=500)


class InvitationSerializer(serializers.Serializer[Any]):
    table = serializers.CharField()
    sender = PersonSerializer()
    seat = serializers.IntegerField(allow_null=True, help_text="Theirs, at Same four again.")
    can_sit = serializers.BooleanField(help_text="False if they could only watch for now.")
    note = serializers.CharField(help_text="What they would find there, for people.")


class FriendsView(GenericAPIView[Any]):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=FriendSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your friends, those whom you have asked, and those who ask you, by name."""
        rows: Any = [
            vars(row) if row.status == "friend" else {"player": row.player, "status": row.status}
            for row in selectors.rows(caller_id(request))
        ]
        page = self.paginate_queryset(rows)
        return self.get_paginated_response(FriendSerializer(page, many=True).data)


class FriendView(APIView):
    permission_classes = [IsAuthenticated]

    @_no_content
    def put(self, request: Request, player: int) -> Response:
        """Ask this player to be your friend, or accept if they have asked."""
        friendships.ask(caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @_no_content
    def delete(self, request: Request, player: int) -> Response:
        """Withdraw your request, decline theirs, or end the friendship."""
        friendships.end(caller_id(request), player)
        return Response(status=status.HTTP_204_NO_CONTENT)


class InvitationsView(GenericAPIView[Any]):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=InvitationSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The invitations that wait for you, the latest first."""
        waiting: Any = invitations.waiting_for(caller_id(request))
        page = self.paginate_queryset(waiting) or []
        return self.get_paginated_response([invitations.describe(each) for each in page])

    @extend_schema(
        request=NewInvitationSerializer,
        responses={
            201: InvitationSerializer,
            409: OpenApiResponse(ErrorSerializer, "They are at the table already."),
        },
    )
    def post(self, request: Request) -> Response:
        """Invite a friend to a table of yours. Sent twice, it is the same invitation."""
        form = NewInvitationSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        sent = form.validated_data
        invitation = invitations.invite(caller_id(request), sent["player"], sent["table"])
        return Response(invitations.describe(invitation), status.HTTP_201_CREATED)


class InvitationView(APIView):
    permission_classes = [IsAuthenticated]

    @_no_content
    def put(self, request: Request, code: str) -> Response:
        """Accept your invitation to this table, which uses it up."""
        invitations.accept(caller_id(request), code)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @_no_content
    def delete(self, request: Request, code: str) -> Response:
        """Decline your invitation to this table."""
        invitations.decline(caller_id(request), code)
        return Response(status=status.HTTP_204_NO_CONTENT)
