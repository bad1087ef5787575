from django.urls import path

from euchre_site.clubs.evening import views

urlpatterns = [
    path("nights/<number:night>/", views.page, name="night"),
    path("nights/<number:night>/parts/", views.fresh_parts, name="night-parts"),
    path("nights/<number:night>/standings/", views.standings, name="night-standings"),
    path("nights/<number:night>/rounds/<number:number>/", views.one_round, name="night-round"),
]
