"""Going over a match: its replay, and its review as a page and as a route of the API."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from euchre_site.accounts.names import told_apart
from euchre_site.accounts.services import player_for
from euchre_site.history import score_sheet, selectors
from euchre_site.history.replay import hands as replay_hands
from euchre_site.review import services, summary
from euchre_site.review.models import Review
from euchre_site.web.parsing import query


class ChoiceSerializer(serializers.Serializer[Any]):
    move = serializers.CharField()
    points = serializers.FloatField()


class DecisionSerializer(serializers.Serializer[Any]):
    seq = serializers.IntegerField()
    seat = serializers.IntegerField()
    move = serializers.CharField()
    best = serializers.CharField()
    cost = serializers.FloatField()
    reason = serializers.CharField()
    choices = ChoiceSerializer(many=True)


_DECISION_FIELDS = list(DecisionSerializer().fields)


class ReviewSerializer(serializers.Serializer[Any]):
    decisions = DecisionSerializer(many=True)


class ProgressSerializer(serializers.Serializer[Any]):
    progress = serializers.FloatField()


class SeatSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(min_value=0, max_value=3, required=False)


class ReviewView(APIView):
    @extend_schema(responses={200: ReviewSerializer, 202: ProgressSerializer})
    def get(self, request: Request, id: str) -> Response:
        """Every move of a finished match, with the best one and its cost. 202 until it is ready."""
        review = services.ask_for(selectors.find(id, request.user.pk), request.META["REMOTE_ADDR"])
        if review.decisions is None:
            return Response(ProgressSerializer(review).data, status.HTTP_202_ACCEPTED)
        return Response({"decisions": [_published(each) for each in review.decisions]})


def _published(decision: dict[str, Any]) -> dict[str, Any]:
    """What `DecisionSerializer` describes. It would itself take seconds over a long match."""
    choices = [{"move": each["move"], "points": each["points"]} for each in decision["choices"]]
    return {name: decision[name] for name in _DECISION_FIELDS} | {"choices": choices}


@require_safe
@never_cache
def page(request: HttpRequest, id: str) -> HttpResponse:
    finished = selectors.find(id, request.user.pk)
    review = services.ask_for(finished, request.META["REMOTE_ADDR"])
    own = selectors.seat_in(finished, request.user.pk)
    seat = query(SeatSerializer, request).get("seat", own or 0)
    context = {
        **score_sheet.heading(finished),
        "review": review,
        "seat": seat,
        "own": own,
        "seats": told_apart(finished.data["seats"]),
    }
    if review.decisions is not None:
        part, pages = score_sheet.page(finished, request)
        context |= {"part": part, "pages": pages}
        context |= summary.for_seat(finished, part, review.decisions, seat, own=seat == own)
    return render(request, "review/page.html", context)


@require_safe
@never_cache
def replay(request: HttpRequest, id: str) -> HttpResponse:
    finished = selectors.find(id, request.user.pk)
    move = request.GET.get("move", "")
    # A link that was mangled on its way still opens, at the start.
    seq = int(move) if move.isdecimal() and len(move) < 20 else 0
    # `at` names a moment between two moves. Unless it is a deal, it is in the hand of the first.
    if request.GET.get("at", "deal") != "deal":
        seq -= 1
    part = finished.part_with(finished.hand_at(seq))
    decisions = Review.objects.filter(id=finished.id).values_list("decisions", flat=True).first()
    rules = finished.rules
    data = {
        "id": finished.id,
        "hands": replay_hands(finished, part),
        "first_hand": part.first_hand,
        "goal": {"target": rules.target, "winByTwo": rules.win_by_two, "lastHand": rules.hands},
        "starts": finished.seqs[:-1],
        "seat": selectors.seat_in(finished, request.user.pk),
        "decisions": decisions and decisions[part.first_seq : part.end_seq],
    }
    return render(request, "review/replay.html", {**score_sheet.heading(finished), "replay": data})


@require_POST
def try_again(request: HttpRequest, id: str, seq: int) -> HttpResponse:
    finished = selectors.find(id, request.user.pk)
    return redirect("table", services.try_again(player_for(request).pk, finished, seq).code)
