from django.urls import path

from euchre_site.clubs.schedule import views

urlpatterns = [
    path("clubs/<number:club>/nights/", views.all_nights, name="club-nights"),
    path("clubs/<number:club>/nights/new/", views.new, name="night-new"),
    path("nights/<number:night>/change/", views.change, name="night-change"),
    path("nights/<number:night>/cancel/", views.cancel, name="night-cancel"),
    path("nights/<number:night>/calendar.ics", views.calendar, name="night-calendar"),
]
