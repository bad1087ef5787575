from django.urls import path

from euchre_site.daily import views

urlpatterns = [path("daily/", views.daily, name="daily")]
