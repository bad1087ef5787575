from django.urls import include, path

urlpatterns = [
    path("", include("euchre_site.learn.lessons.urls")),
    path("", include("euchre_site.learn.analysis.urls")),
    path("", include("euchre_site.learn.analyzer.urls")),
    path("", include("euchre_site.learn.puzzles.urls")),
    path("", include("euchre_site.learn.leaks.urls")),
]
