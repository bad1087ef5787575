from django.urls import path

from euchre_site.clubs.nights import api

_NIGHT = "api/v1/nights/<number:night>/"

urlpatterns = [
    path("api/v1/clubs/<number:club>/nights/", api.NightsView.as_view()),
    path(_NIGHT, api.NightView.as_view()),
    path(f"{_NIGHT}players/<number:player>/", api.CheckInView.as_view()),
    path(f"{_NIGHT}rounds/", api.RoundsView.as_view()),
    path(f"{_NIGHT}rounds/<number:round>/tables/<number:table>/", api.ScoreView.as_view()),
    path(f"{_NIGHT}standings/", api.StandingsView.as_view()),
]
