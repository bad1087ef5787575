"""Going over a match: its replay, and its review as a page and as a route of the API."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from bots.situation import Situation
from euchre.seats import SEATS
from euchre_site.accounts.names import told_apart
from euchre_site.accounts.services import player_for
from euchre_site.history import damage, score_sheet, selectors
from euchre_site.history.finished import FinishedMatch
from euchre_site.history.replay import hands as replay_hands
from euchre_site.review import gaps, links, moments, scenes, second_try, services, summary, verdicts
from euchre_site.review.models import Review
from euchre_site.web.parsing import query
from tables.infra.refusals import Refusal
from tables.models import Match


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


class LeftOutSerializer(serializers.Serializer[Any]):
    seq = serializers.IntegerField()
    seat = serializers.IntegerField()
    move = serializers.CharField(help_text="A discard or a swap is given without its cards.")
    cause = serializers.CharField(help_text=f"One of {', '.join(gaps.REASONS)}.")
    reason = serializers.CharField()


class ReviewSerializer(serializers.Serializer[Any]):
    decisions = DecisionSerializer(many=True)
    left_out = LeftOutSerializer(many=True)


class ProgressSerializer(serializers.Serializer[Any]):
    progress = serializers.FloatField()


class SeatSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(min_value=0, max_value=3, required=False)


class ReviewView(APIView):
    @extend_schema(responses={200: ReviewSerializer, 202: ProgressSerializer})
    def get(self, request: Request, id: str) -> Response:
        """Every move of a finished match, with the best one and its cost. 202 until it is ready.

        Where an upload does not give the cards that a seat held, its move is in `left_out` instead.
        """
        finished = selectors.find(id, request.user.pk)
        review = services.ask_for(finished, request.META["REMOTE_ADDR"])
        if review.decisions is None:
            return Response(ProgressSerializer(review).data, status.HTTP_202_ACCEPTED)
        decisions = [_published(each) for each in review.decisions]
        left_out = gaps.left_out(finished, range(finished.hand_count))
        return Response({"decisions": decisions, "left_out": left_out})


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
        context["opened"] = any(
            each["seq"] == _number(request, "move") for each in context["lesser"]
        )
    return render(request, "review/page.html", context)


def _number(request: HttpRequest, name: str) -> int | None:
    """A link that was mangled on its way still opens, as if this were left off."""
    text = request.GET.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 20 else None


def _hand_showing(request: HttpRequest, finished: FinishedMatch) -> int:
    seq = _number(request, "move") or 0
    # `at` names a moment between two moves. Unless it is a deal, it is in the hand of the first.
    return finished.hand_at(seq if request.GET.get("at", "deal") == "deal" else seq - 1)


def _stored(finished: FinishedMatch) -> list[dict[str, Any]] | None:
    return Review.objects.filter(id=finished.id).values_list("decisions", flat=True).first()


def _way_out(request: HttpRequest, finished: FinishedMatch) -> str:
    """A review's links to the replay name its seat as `review`, or one `mistake` of it."""
    seat, seq = _number(request, "review"), _number(request, "mistake")
    if seq is not None and seq < finished.seqs[-1]:
        return links.to_decision(finished, seq)
    if seat in SEATS:
        return f"{reverse('review', args=[finished.id])}?seat={seat}"
    return reverse("match", args=[finished.id])


@require_safe
@never_cache
def replay(request: HttpRequest, id: str) -> HttpResponse:
    finished = selectors.find(id, request.user.pk)
    part, rules = finished.part_with(_hand_showing(request, finished)), finished.rules
    hands, stored = range(part.first_hand, part.end_hand), _stored(finished)
    missing = {number: gaps.in_hand(finished, number) for number in hands}
    guessed = {number: each.guessed for number, each in missing.items()}
    data = {
        "id": finished.id,
        "hands": replay_hands(finished, part, guessed),
        "first_hand": part.first_hand,
        "goal": {"target": rules.target, "winByTwo": rules.win_by_two, "lastHand": rules.hands},
        "starts": finished.seqs[:-1],
        "seat": selectors.seat_in(finished, request.user.pk),
        "decisions": [
            verdicts.shown(each)
            | {"may_try_again": missing[each["hand"] - 1].may_try_again(each["seq"])}
            for each in stored or ()
            if part.first_seq <= each["seq"] < part.end_seq
        ],
        "left_out": [] if stored is None else gaps.left_out(finished, hands),
        "way_out": _way_out(request, finished),
    }
    return render(request, "review/replay.html", {**score_sheet.heading(finished), "replay": data})


@require_safe
@never_cache
def analyze(request: HttpRequest, id: str) -> HttpResponse:
    """Takes the replay's own query, and leads to that moment in the analyzer."""
    finished = selectors.find(id, request.user.pk)
    seat = query(SeatSerializer, request).get("seat")
    number, seq = _hand_showing(request, finished), _number(request, "move") or 0
    match, note = moments.to_analyze(finished, number, seq, seat)
    if note:
        messages.info(request, note)
    return redirect(links.to_analyzer(Situation.of(match).to_query()))


@require_POST
def try_again(request: HttpRequest, id: str, seq: int) -> HttpResponse:
    finished = selectors.find(id, request.user.pk)
    return redirect("table", second_try.begin(player_for(request).pk, finished, seq))


@require_safe
@never_cache
def compare(request: HttpRequest, code: str) -> HttpResponse:
    """A second try beside the first. Only whoever played it may see it."""
    tried = Match.objects.filter(table__code=code, tenures__player=request.user.pk or 0).first()
    source = tried and second_try.source(tried.get_origin())
    if not (tried and source):
        raise Refusal("not_found", "You have no second try at this table. Each is kept for a week.")
    finished, seq = selectors.find(source[0], request.user.pk), source[1]
    way_back = links.to_decision(finished, seq)
    if not tried.ending:
        return redirect("table", code)
    part, number = finished.part_with(finished.hand_at(seq)), finished.hand_at(seq)
    first = part.record.match.scored[number - part.first_hand]
    second = damage.record_of(tried)
    played = second.match.scored
    # A table that is closed in mid-hand stands at an earlier hand, or at none.
    if not played or played[-1].deal != first.deal:
        messages.info(request, "That try was not played out, so there is nothing to compare.")
        return redirect(way_back)
    before = moments.match_before(finished, seq)
    decision = next((each for each in _stored(finished) or () if each["seq"] == seq), None)
    hands = [
        (hand, scenes.names_of(seats, before.turn))
        for hand, seats in (
            (first, finished.data["holders"][number]),
            (played[-1], second.holders[-1]),
        )
    ]
    context = {
        "finished": finished,
        "seq": seq,
        "hand": number + 1,
        "way_back": way_back,
        "scene": scenes.scene(part.record, before, own=True),
        "decision": decision and verdicts.shown(decision),
        **second_try.compare(before, hands, decision),
    }
    return render(request, "review/compare.html", context)
