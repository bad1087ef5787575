from django.urls import path

from euchre_site.accounts import api, views

urlpatterns = [
    path("name/", views.rename, name="rename"),
    path("api/v1/guests/", api.GuestsView.as_view()),
    path("api/v1/me/", api.MeView.as_view()),
]
