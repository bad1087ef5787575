"""The download of everything that the site holds about a player."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from limits import RateLimitItemPerHour

from euchre_site.accounts import personal_data, services
from euchre_site.web.downloads import json_file
from tables.infra import limits

_DOWNLOADS = RateLimitItemPerHour(5)


@require_safe
@login_required
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    message = f"You can download your data {_DOWNLOADS.amount} times an hour."
    limits.spend(_DOWNLOADS, "download", request.user.pk, message=message)
    data = personal_data.export(services.player_for(request))
    return json_file(request, data, "euchre-hall-data.json")
