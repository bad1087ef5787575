from django.urls import path

from euchre_site.clubs.hall import entries, printing, sheet, television

urlpatterns = [
    path("nights/<number:night>/scores/", sheet.page, name="night-scores"),
    path("nights/<number:night>/scores/<number:number>/", sheet.news, name="night-scores-news"),
    path(
        "nights/<number:night>/scores/<number:number>/<number:table>/",
        entries.EntryView.as_view(),
        name="night-score-entry",
    ),
    path("nights/<number:night>/television/", television.page, name="night-television"),
    path("nights/<number:night>/television/screen/", television.screen, name="night-screen"),
    path("nights/<number:night>/print/", printing.page, name="night-print"),
]
