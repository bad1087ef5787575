from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts.api import PlayerSerializer
from euchre_site.clubs import access, joining
from euchre_site.clubs.roster import members


class RosterNamesSerializer(serializers.Serializer[Any]):
    names = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        allow_empty=False,
        max_length=joining.MAX_MEMBERS,
        help_text="Each is taken as it is, and has 1 to 40 characters.",
    )


class PersonalLinkSerializer(serializers.Serializer[Any]):
    player = PlayerSerializer()
    link = serializers.URLField(help_text="Shown this once. It signs that player in.")


class PersonalLinksSerializer(serializers.Serializer[Any]):
    results = PersonalLinkSerializer(many=True)


class MembersView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(request=RosterNamesSerializer, responses={201: PersonalLinksSerializer})
    def post(self, request: Request, club: int) -> Response:
        """An organizer adds people by name, and gets a personal link for each, in that order."""
        organizer = access.organizer(club, request.user.pk)
        form = RosterNamesSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        added = members.add(organizer, form.validated_data["names"], request)
        results = [{"player": member.player, "link": link} for member, link in added]
        answer = PersonalLinksSerializer({"results": results})
        return Response(answer.data, status.HTTP_201_CREATED, headers={"Cache-Control": "no-store"})
