from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from rest_framework import serializers

from euchre_site.accounts.services import player_for
from euchre_site.daily import results, services
from euchre_site.daily.models import Attempt
from euchre_site.web.parsing import query
from tables import Ending
from tables.infra.links import absolute_url


class DaySerializer(serializers.Serializer[Any]):
    day = serializers.DateField(required=False)
    table = serializers.RegexField(r"^[0-9]{1,20}$", required=False)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    today, me, asked = services.today(), request.user.pk or 0, query(DaySerializer, request)
    yesterday = today - timedelta(days=1)
    attempts = Attempt.objects.filter(player=me).select_related("day")
    when = asked.get("day", today if getattr(request.user, "has_account", False) else yesterday)
    if "table" in asked and "day" not in asked:
        played = attempts.filter(match__table__code=asked["table"]).first()
        when = played.day_id if played else when
    if request.method == "POST" and (code := services.play(player_for(request), when)):
        return redirect("table", code)
    services.score_finished(first_for=me)
    attempt = attempts.filter(day=when).first()
    context = {
        "when": when,
        "today": today,
        "yesterday": yesterday,
        "next_deals": datetime.combine(today + timedelta(days=1), time(), UTC),
        "attempt": attempt,
        "streak": results.streak(me, today),
        "link": absolute_url(request, request.path),
    }
    if attempt and attempt.points:
        services.ask_for_par(attempt.day)
        context |= results.of(attempt)
    elif attempt and attempt.match and attempt.match.ending == Ending.FINISHED:
        messages.error(request, "Your deals could not be scored. The operator is told.")
    return render(request, "daily.html", context)
