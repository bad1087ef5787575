"""The pages that stand in for allauth's and the admin's, which take any guest for an account."""

from allauth.account.views import password_set
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from euchre_site.accounts import addresses, services
from euchre_site.accounts.forms import ChangeEmailForm


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@login_required
@never_cache
def change_email(request: HttpRequest) -> HttpResponse:
    player = services.player_for(request)
    if not player.has_account:
        return redirect("account_signup")
    if not player.has_usable_password():
        return redirect("account_set_password")
    form = ChangeEmailForm(player, request.POST if request.method == "POST" else None)
    if form.is_bound:
        services.count_password_try(player)
    if not form.is_valid():
        return render(request, "account/email_change.html", {"form": form})
    addresses.change(player, form.cleaned_data["email"])
    messages.success(request, "Your new address is saved.")
    return redirect("account_email")


@login_required
def set_password(request: HttpRequest) -> HttpResponse:
    """A guest gets a password by signing up."""
    if not services.player_for(request).has_account:
        return redirect("account_signup")
    response: HttpResponse = password_set(request)
    return response


@never_cache
def admin_login(request: HttpRequest) -> HttpResponse:
    """Leads to the site's own form, which limits attempts as the admin's does not."""
    if getattr(request.user, "is_staff", False):
        return redirect("admin:index")
    if getattr(request.user, "has_account", False):
        messages.error(request, "That page is for whoever runs this site. Log in as them.")
    return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
