from django.urls import path

from euchre_site.learn.leaks import views

urlpatterns = [
    path("leaks/", views.leaks, name="leaks"),
    path("mistakes/", views.next_puzzle, name="own-puzzles"),
    path("mistakes/<number:id>/", views.puzzle, name="own-puzzle"),
]
