from django.urls import path

from euchre_site.clubs.table import views

urlpatterns = [
    path("clubs/<number:club>/play/", views.play, name="club-play"),
    path("clubs/<number:club>/seats/", views.seats_page, name="club-seats"),
    path("clubs/<number:club>/tally/", views.tally_page, name="club-tally"),
    path("clubs/<number:club>/tally.csv", views.totals_file, name="club-tally-csv"),
    path("clubs/<number:club>/matches.csv", views.matches_file, name="club-matches-csv"),
    path("clubs/<number:club>/notebook/", views.notebook_page, name="club-notebook"),
]
