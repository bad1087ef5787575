from django.urls import path

from euchre_site.profiles import views

urlpatterns = [path("players/<int:id>/", views.profile, name="profile")]
