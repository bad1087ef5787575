from django.urls import include, path

urlpatterns = [
    path("", include("euchre_site.clubs.house.urls")),
    path("", include("euchre_site.clubs.roster.urls")),
    path("", include("euchre_site.clubs.table.urls")),
    path("", include("euchre_site.clubs.nights.urls")),
    path("", include("euchre_site.clubs.schedule.urls")),
    path("", include("euchre_site.clubs.evening.urls")),
    path("", include("euchre_site.clubs.hall.urls")),
    path("", include("euchre_site.clubs.seasons.urls")),
]
