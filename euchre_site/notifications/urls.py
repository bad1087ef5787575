from django.urls import path

from euchre_site.notifications import offline, views

urlpatterns = [
    path("notifications/<str:topic>/", views.switch),
    path("offline/", offline.page, name="offline"),
    path("service-worker.js", offline.service_worker),
]
