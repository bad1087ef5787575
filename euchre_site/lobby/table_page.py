"""The page of one table. What happens there comes by its socket."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

import tables
from euchre.rules import Rules
from euchre_site.accounts.first_visit import described
from euchre_site.accounts.models import Player
from euchre_site.web.links import invite_url
from tables.models import Table


@require_safe
@never_cache
@ensure_csrf_cookie
def table(request: HttpRequest, code: str) -> HttpResponse:
    found = tables.read_code(code)
    row = Table.objects.only("status", "rules", "policy", "origin").filter(code=found).first()
    if not (found and row and tables.may_see(found, request.user.pk)):
        return _missing(request, code)
    if row.status == tables.Status.CLOSED:
        # A table that was shared has somewhere to send those who come too late.
        way_back = row.get_policy().watchable and row.get_origin().url
        return redirect(way_back) if way_back else _missing(request, code)
    config = {
        "code": found,
        "socketPath": f"/ws/v1/tables/{found}/",
        "inviteUrl": invite_url(request, found),
        "qrUrl": reverse("table-qr", args=[found]),
        "guestUrl": reverse("become-guest"),
        "me": described(request.user) if isinstance(request.user, Player) else None,
    }
    return render(request, "table.html", {"config": config, "rules": Rules.parse(row.rules)})


def _missing(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "table_missing.html", {"code": code[:40]}, status=404)
