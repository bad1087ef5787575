from django.urls import path

from euchre_site.profiles import views

urlpatterns = [path("players/<number:id>/", views.profile, name="profile")]
