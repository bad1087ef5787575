from django.urls import path

from euchre_site.history import api

urlpatterns = [
    path("api/v1/matches/<str:id>/", api.MatchView.as_view()),
]
