from typing import Any

from django.db.models.functions import Lower
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts.authentication import caller_id
from euchre_site.clubs import access, joining, leaving
from euchre_site.clubs.house import chat, founding, membership
from euchre_site.clubs.models import Member
from euchre_site.clubs.roster import api as roster_api
from euchre_site.friends.api import PersonSerializer
from euchre_site.web.api_schema import ErrorSerializer

_no_content = extend_schema(request=None, responses={204: None})


class NewClubSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text=f"Up to {founding.NAME_LENGTH} characters.")
    zone = serializers.CharField(required=False, help_text="America/Chicago if left out.")
    listed = serializers.BooleanField(required=False)
    needs_approval = serializers.BooleanField(required=False)


class ClubChangeSerializer(NewClubSerializer):
    name = serializers.CharField(required=False)
    notice = serializers.CharField(required=False, allow_blank=True)
    call_url = serializers.CharField(required=False, allow_blank=True)


class ClubSerializer(serializers.Serializer[Any]):
    """A club, from the caller's `Member`."""

    id = serializers.IntegerField(source="club.pk")
    name = serializers.CharField(source="club.name")
    url = serializers.SerializerMethodField(help_text="The club's link. Null but for an organizer.")
    organizer = serializers.BooleanField(help_text="Whether you are one.")
    zone = serializers.CharField(source="club.zone")
    listed = serializers.BooleanField(source="club.listed")
    needs_approval = serializers.BooleanField(source="club.needs_approval")
    notice = serializers.CharField(source="club.notice")
    call_url = serializers.CharField(source="club.call_url")
    rules = serializers.DictField(source="club.rules")

    def get_url(self, viewer: Member) -> str | None:
        return joining.link_url(self.context["request"], viewer.club) if viewer.organizer else None


class ClubMemberSerializer(serializers.Serializer[Any]):
    player = PersonSerializer()
    status = serializers.CharField(help_text="member, or for an organizer also waiting or removed.")
    organizer = serializers.BooleanField()


class ClubDecisionSerializer(serializers.Serializer[Any]):
    decision = serializers.CharField(help_text=f"One of {', '.join(membership.DECISIONS)}.")


class ClubChatLineSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    player = PersonSerializer(source="member.player", read_only=True)
    text = serializers.CharField(help_text=f"Up to {chat.LENGTH} characters.")
    sent_at = serializers.DateTimeField(read_only=True)
    key = serializers.UUIDField(
        write_only=True, required=False, help_text="Sent again with it, a line is stored once."
    )


def _valid(serializer: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    form = serializer(data=request.data)
    form.is_valid(raise_exception=True)
    return dict(form.validated_data)


def _described(request: Request, club_id: int) -> Any:
    viewer = access.member(club_id, request.user.pk)
    return ClubSerializer(viewer, context={"request": request}).data


class ClubsView(GenericAPIView[Any]):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=ClubSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your clubs, the oldest first."""
        page = self.paginate_queryset(access.memberships_of(request.user.pk).order_by("club"))
        described = ClubSerializer(page, many=True, context={"request": request})
        return self.get_paginated_response(described.data)

    @extend_schema(request=NewClubSerializer, responses={201: ClubSerializer})
    def post(self, request: Request) -> Response:
        """Start a club, which you organize."""
        club = founding.create(caller_id(request), **_valid(NewClubSerializer, request))
        return Response(_described(request, club.pk), status.HTTP_201_CREATED)


class ClubView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=ClubSerializer)
    def get(self, request: Request, club: int) -> Response:
        """One of your clubs."""
        return Response(_described(request, club))

    @extend_schema(request=ClubChangeSerializer, responses=ClubSerializer)
    def patch(self, request: Request, club: int) -> Response:
        """An organizer changes the fields that are sent."""
        organizer = access.organizer(club, request.user.pk)
        founding.change(organizer, **_valid(ClubChangeSerializer, request))
        return Response(_described(request, club))


class MembersView(roster_api.MembersView, GenericAPIView[Any]):
    @extend_schema(responses=ClubMemberSerializer(many=True))
    def get(self, request: Request, club: int) -> Response:
        """The club's members, organizers first and then by name."""
        viewer = access.member(club, request.user.pk)
        shown = [Member.Status.MEMBER]
        if viewer.organizer:
            shown += [Member.Status.WAITING, Member.Status.REMOVED]
        found = viewer.club.members.filter(status__in=shown).select_related("player")
        page = self.paginate_queryset(found.order_by("-organizer", Lower("player__name"), "pk"))
        return self.get_paginated_response(ClubMemberSerializer(page, many=True).data)


class MemberView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        request=ClubDecisionSerializer,
        responses={204: None, 409: OpenApiResponse(ErrorSerializer, "It does not apply to them.")},
    )
    def put(self, request: Request, club: int, player: int) -> Response:
        """An organizer decides about someone."""
        organizer = access.organizer(club, request.user.pk)
        membership.decide(organizer, player, _valid(ClubDecisionSerializer, request)["decision"])
        return Response(status=status.HTTP_204_NO_CONTENT)

    @_no_content
    def delete(self, request: Request, club: int, player: int) -> Response:
        """Leave the club, or as an organizer remove someone else."""
        viewer = access.member(club, request.user.pk)
        if player == viewer.player_id:
            leaving.let_go(viewer, Member.Status.LEFT)
        else:
            membership.decide(viewer, player, "remove")
        return Response(status=status.HTTP_204_NO_CONTENT)


class ChatView(GenericAPIView[Any]):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=ClubChatLineSerializer(many=True))
    def get(self, request: Request, club: int) -> Response:
        """The club's chat, the latest first, without those whom you have muted or blocked."""
        page = self.paginate_queryset(chat.heard_by(access.member(club, request.user.pk)))
        return self.get_paginated_response(ClubChatLineSerializer(page, many=True).data)

    @extend_schema(request=ClubChatLineSerializer, responses={201: ClubChatLineSerializer})
    def post(self, request: Request, club: int) -> Response:
        """Say something to the club."""
        speaker = access.member(club, request.user.pk)
        line = chat.say(speaker, **_valid(ClubChatLineSerializer, request))
        return Response(ClubChatLineSerializer(line).data, status.HTTP_201_CREATED)


class ChatLineView(APIView):
    permission_classes = [IsAuthenticated]

    @_no_content
    def delete(self, request: Request, club: int, line: int) -> Response:
        """Delete a line of your own, or as an organizer anyone's."""
        chat.delete(access.member(club, request.user.pk), line)
        return Response(status=status.HTTP_204_NO_CONTENT)
