from django.urls import path

from euchre_site.learn.puzzles import views

urlpatterns = [
    path("puzzles/", views.index, name="puzzles"),
    path("puzzles/today/", views.today, name="puzzle-of-the-day"),
    path("puzzle/<slug:puzzle_id>/", views.puzzle_page, name="puzzle"),
]
