from django.urls import path

from euchre_site.learn.analysis import api

urlpatterns = [
    path("api/v1/analysis/", api.AnalysisView.as_view(), name="analysis"),
]
