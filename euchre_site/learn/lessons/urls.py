from django.urls import path

from euchre_site.learn.lessons import views

urlpatterns = [
    path("learn/", views.door, name="learn"),
    path("learn/lessons/<slug:slug>/", views.lesson, name="lesson"),
    path("learn/first-game/", views.first_game, name="coached-game"),
    path("learn/sheet/", views.sheet, name="learn-sheet"),
]
