from django.urls import include, path

from euchre_site.accounts import api, credential_views, first_visit, link_views, views
from euchre_site.accounts.download import download

urlpatterns = [
    path("name/", views.rename, name="rename"),
    path("guest/", first_visit.become_guest, name="become-guest"),
    path("account/", views.account, name="account"),
    path("account/face/", views.pick_face, name="pick-face"),
    path("account/tokens/", views.make_token, name="make-token"),
    path("account/tokens/<number:token>/revoke/", views.revoke_token, name="revoke-token"),
    path("account/download/", download, name="download-data"),
    path("account/delete/", views.delete, name="delete-account"),
    path("account/move/", link_views.move, name="move-device"),
    path("account/continue/", link_views.open_link, name="sign-in-link"),
    path("account/email/", credential_views.change_email, name="account_email"),
    path("account/password/set/", credential_views.set_password, name="account_set_password"),
    path("account/", include("allauth.account.urls")),
    path("api/v1/guests/", api.GuestsView.as_view()),
    path("api/v1/sign-in/", api.SignInView.as_view()),
    path("api/v1/me/", api.MeView.as_view()),
    path("api/v1/me/face/", api.FaceView.as_view()),
]
