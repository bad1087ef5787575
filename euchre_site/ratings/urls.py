from django.urls import path

from euchre_site.ratings import views

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("api/v1/leaderboard/", views.LeaderboardView.as_view()),
]
