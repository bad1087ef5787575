from django.core.exceptions import ValidationError
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tables import selectors
from tables.models import Ending, Match


class MatchView(APIView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: str) -> Response:
        """A finished match's record."""
        try:
            match = Match.objects.get(id=id, ending=Ending.FINISHED)
        except (Match.DoesNotExist, ValidationError):
            raise NotFound("There is no finished match with this id.") from None
        return Response(selectors.record(match))
