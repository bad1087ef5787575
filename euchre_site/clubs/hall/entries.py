"""Where the score form and the score sheet send their entries."""

from typing import Any

from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre import Rules
from euchre_site.clubs import access
from euchre_site.clubs.hall import charts
from euchre_site.clubs.models import Member, Night, Place, RoundTable
from euchre_site.clubs.nights import possible_scores, scores
from tables.infra.refusals import Refusal


def state(night: Night, table: RoundTable) -> dict[str, Any]:
    """`TableState` in js/clubs/hall/outbox.js."""
    proposed = table.proposed_score and {
        "score": table.proposed_score,
        "loners": table.proposed_loners,
        "side": scores.proposing_side(table),
        "disputed": table.disputed,
    }
    score = table.score or table.proposed_score
    in_the_hall = night.mode == Night.Mode.CARDS
    return {
        "number": table.number,
        "revision": table.revision,
        "score": table.score,
        "loners": table.loners,
        "proposed": proposed,
        "short": bool(
            in_the_hall and score and possible_scores.looks_short(Rules.parse(night.rules), score)
        ),
    }


def own_table_setup(night: Night, viewer: Member, place: Place) -> dict[str, Any]:
    """`Setup` in js/clubs/hall/own-table.js."""
    table = place.table
    assert table is not None
    return {
        "address": reverse("night-score-entry", args=[night.pk, place.round.number, table.number]),
        "member": viewer.pk,
        "seat": place.seat,
        "organizer": access.is_organizer(viewer),
        "names": charts.names_at(table, charts.names_in(night.club_id)),
        "table": state(night, table),
    }


class EntrySerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField(["enter", "confirm", "dispute"])
    score = serializers.ListField(child=serializers.IntegerField(), max_length=2)
    loners = serializers.ListField(
        child=serializers.IntegerField(), max_length=4, allow_null=True, default=None
    )
    seen = serializers.IntegerField(min_value=0)


@extend_schema(exclude=True)
@method_decorator(never_cache, name="dispatch")
class EntryView(APIView):
    def get(self, request: Request, night: int, number: int, table: int) -> Response:
        found, _ = access.night(night, request.user.pk)
        row = charts.numbered(found, number).tables.filter(number=table).first()
        if row is None:
            raise Refusal("not_found", f"Round {number} has no table {table}.")
        return Response(state(found, row))

    def post(self, request: Request, night: int, number: int, table: int) -> Response:
        found, viewer = access.night(night, request.user.pk)
        form = EntrySerializer(data=request.data)
        form.is_valid(raise_exception=True)
        sent = form.validated_data
        entry = (viewer, found, number, table, sent["score"], sent["loners"])
        if sent["action"] == "confirm":
            row = scores.confirm(*entry)
        elif sent["action"] == "dispute":
            row = scores.dispute(*entry, seen=sent["seen"])
        else:
            row = scores.enter(*entry, seen=sent["seen"])
        return Response(state(found, row))
