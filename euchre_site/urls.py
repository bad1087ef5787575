from django.urls import include, path, re_path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularJSONAPIView

from euchre_site import api_errors, health
from euchre_site.accounts import api as accounts_api
from euchre_site.accounts import views as accounts
from euchre_site.history import api as history_api
from euchre_site.lobby import views as lobby
from tables import api as tables_api

api = [
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("guests/", accounts_api.GuestsView.as_view()),
    path("me/", accounts_api.MeView.as_view()),
    path("tables/", tables_api.TablesView.as_view()),
    path("quick-match/", tables_api.QuickMatchView.as_view()),
    path("matches/<str:id>/", history_api.MatchView.as_view()),
]

urlpatterns = [
    path("", lobby.home, name="home"),
    path("play/", lobby.play, name="play"),
    path("host/", lobby.host, name="host"),
    path("t/<str:code>/", lobby.table, name="table"),
    path("t/<str:code>/qr.svg", lobby.qr, name="table-qr"),
    path("name/", accounts.rename, name="rename"),
    path(
        "how-to-play/", TemplateView.as_view(template_name="how_to_play.html"), name="how-to-play"
    ),
    path("healthz", health.healthz),
    path("api/v1/", include(api)),
    re_path("^api/", api_errors.no_such_route),
]
