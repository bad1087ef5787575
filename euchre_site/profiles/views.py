from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_site.accounts.models import Player
from euchre_site.history import ledger
from euchre_site.learn.leaks import summary as leaks
from euchre_site.profiles import figures
from euchre_site.review import services as reviews


@require_safe
@never_cache
def profile(request: HttpRequest, id: int) -> HttpResponse:
    player = get_object_or_404(Player, pk=id, is_active=True)
    ledger.catch_up()
    own = player.pk == request.user.pk
    context = {"player": player, "own": own, **figures.of(player.pk, own=own)}
    if own:
        context["costs"], unreviewed = figures.costs(player.pk)
        context["unreviewed"] = len(unreviewed)
        reviews.ask_for_a_few(unreviewed, request.META["REMOTE_ADDR"])
        context["leaks"] = {"waiting": leaks.catch_up(player.pk), **leaks.of(player.pk)}
    return render(request, "profile.html", context)
