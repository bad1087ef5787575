from django.urls import path

from euchre_site.history import api, views

urlpatterns = [
    path("history/", views.history, name="history"),
    path("history.csv", views.spreadsheet, name="history-csv"),
    path("upload/", views.upload, name="upload"),
    path("upload/too-large/", views.too_large),
    path("upload/<uuid:id>/remove/", views.remove_upload, name="remove-upload"),
    path("matches/<str:id>/", views.match, name="match"),
    path("api/v1/matches/", api.MatchesView.as_view()),
    path("api/v1/matches/<str:id>/", api.MatchView.as_view(), name="record"),
    path("api/v1/matches/<str:id>/egn/", api.EgnView.as_view(), name="egn"),
]
