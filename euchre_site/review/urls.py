from django.urls import path

from euchre_site.review import views

urlpatterns = [
    path("matches/<str:id>/replay/", views.replay, name="replay"),
    path("matches/<str:id>/review/", views.page, name="review"),
    path("matches/<str:id>/again/<number:seq>/", views.try_again, name="try-again"),
    path("matches/<str:id>/analyze/", views.analyze, name="analyze-moment"),
    path("t/<str:code>/compare/", views.compare, name="compare-tries"),
    path("api/v1/matches/<str:id>/review/", views.ReviewView.as_view()),
]
