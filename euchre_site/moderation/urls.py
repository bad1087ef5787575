from django.urls import path

from euchre_site.moderation import api, views

urlpatterns = [
    path("blocked/", views.blocked, name="blocked"),
    path("blocked/<number:player>/unblock/", views.unblock, name="unblock"),
    path("blocked/<number:player>/unmute/", views.unmute, name="unmute"),
    path("api/v1/mutes/", api.MutesView.as_view()),
    path("api/v1/mutes/<number:player>/", api.MuteView.as_view()),
    path("api/v1/blocks/", api.BlocksView.as_view()),
    path("api/v1/blocks/<number:player>/", api.BlockView.as_view()),
    path("api/v1/reports/", api.ReportsView.as_view()),
]
