from django.urls import path

from euchre_site.clubs.roster import views

urlpatterns = [
    path("clubs/<number:club>/roster/", views.roster, name="club-roster"),
    path("clubs/<number:club>/roster/check/", views.check_names, name="club-roster-check"),
    path("clubs/<number:club>/roster/add/", views.add_names, name="club-roster-add"),
    path("clubs/<number:club>/roster/links/", views.replace_links, name="club-roster-links"),
    path("clubs/<number:club>/my-link/", views.own_link, name="club-own-link"),
]
