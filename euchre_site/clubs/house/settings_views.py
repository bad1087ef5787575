"""The organizer's tools."""

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from euchre.rules import Rules
from euchre_site.clubs import joining
from euchre_site.clubs.house import founding
from euchre_site.clubs.house.forms import NoticeForm, SettingsForm
from euchre_site.clubs.house.pages import FORM, for_members, show
from euchre_site.clubs.models import Member
from euchre_site.web import house_rules

for_organizers = for_members(FORM, organizers_only=True)


def _sent(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@for_organizers
def settings(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = SettingsForm(_sent(request), initial=model_to_dict(viewer.club))
    if form.is_valid():
        founding.change(viewer, **form.cleaned_data)
        messages.success(request, "The settings are saved.")
        return redirect(viewer.club)
    return show(request, viewer, "settings", 400 if form.errors else 200, form=form)


@for_organizers
def notice(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = NoticeForm(_sent(request), initial={"notice": viewer.club.notice})
    if form.is_valid():
        founding.change(viewer, **form.cleaned_data)
        return redirect(viewer.club)
    return show(request, viewer, "notice", 400 if form.errors else 200, form=form)


@for_organizers
def rules(request: HttpRequest, viewer: Member) -> HttpResponse:
    initial = house_rules.as_fields(Rules.parse(viewer.club.rules))
    form = house_rules.RulesForm(_sent(request), initial=initial)
    if form.is_valid():
        founding.change(viewer, rules=form.cleaned_data["rules"].to_json())
        messages.success(request, "The rules are saved. A match in play keeps its own.")
        return redirect(viewer.club)
    return show(request, viewer, "rules", 400 if form.errors else 200, form=form)


@for_organizers
def link(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method != "POST":
        return show(request, viewer, "link", link=joining.link_url(request, viewer.club))
    founding.replace_link(viewer)
    messages.success(request, "The club has a new link. The old one no longer works.")
    return redirect("club-new-link", viewer.club_id)


@for_organizers
def close(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method != "POST":
        return show(request, viewer, "close")
    founding.close(viewer)
    messages.success(request, "The club is closed.")
    return redirect("clubs")
