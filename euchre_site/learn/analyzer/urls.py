from django.urls import path

from euchre_site.learn.analyzer import views

urlpatterns = [
    path("analyze/", views.page, name="analyze"),
    path("analyze/scene/", views.describe, name="analyze-scene"),
    path("analyze/picture.png", views.draw, name="analyze-picture"),
    path("analyze/deal/", views.deal, name="analyze-deal"),
]
