from django.urls import path

from euchre_site.clubs.seasons import downloads, views

_SEASONS = "clubs/<number:club>/seasons/"

urlpatterns = [
    path(_SEASONS, views.listing, name="season-list"),
    path(f"{_SEASONS}new/", views.edit, name="season-new"),
    path(f"{_SEASONS}all/", views.page, name="season"),
    path(f"{_SEASONS}all/table.csv", downloads.season_table, name="season-csv"),
    path(f"{_SEASONS}<number:season>/", views.page, name="season"),
    path(f"{_SEASONS}<number:season>/table.csv", downloads.season_table, name="season-csv"),
    path(f"{_SEASONS}<number:season>/change/", views.edit, name="season-change"),
    path(f"{_SEASONS}<number:season>/delete/", views.delete, name="season-delete"),
    path("clubs/<number:club>/members.csv", downloads.members, name="club-members-csv"),
    path("nights/<number:night>/standings.csv", downloads.night_standings, name="night-csv"),
    path("nights/<number:night>/rounds.csv", downloads.night_rounds, name="night-rounds-csv"),
]
