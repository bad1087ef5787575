from django.urls import path
from django.views.generic import TemplateView

from euchre_site.lobby import api, table_page, views

urlpatterns = [
    path("", views.home, name="home"),
    path("play/", views.play, name="play"),
    path("house-rules/", views.choose_rules, name="house-rules"),
    path("host/", views.host, name="host"),
    path("quick-match/", views.quick, name="quick-match"),
    path("join/", views.join, name="join"),
    path("fair/", TemplateView.as_view(template_name="fair.html"), name="fair"),
    path("t/<str:code>/leave/", views.leave, name="table-leave"),
    path("t/<str:code>/", table_page.table, name="table"),
    path("t/<str:code>/qr.svg", views.qr, name="table-qr"),
    path("how-to-play/", views.how_to_play, name="how-to-play"),
    path("api/v1/tables/", api.TablesView.as_view()),
    path("api/v1/quick-match/", api.QuickMatchView.as_view()),
]
