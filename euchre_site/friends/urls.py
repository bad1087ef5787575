from django.urls import path

from euchre_site.friends import api, views

urlpatterns = [
    path("friends/", views.page, name="friends"),
    path("friends/parts/<str:name>/", views.part, name="friends-part"),
    path("friends/appear/", views.appear, name="friends-appear"),
    path("friends/link/", views.own_link, name="own-friend-link"),
    path("friends/link/<str:key>/", views.open_link, name="friend-link"),
    path("friends/<number:player>/ask/", views.ask, name="friend-ask"),
    path("friends/<number:player>/end/", views.end, name="friend-end"),
    path("friends/<number:player>/invite/", views.invite, name="friend-invite"),
    path("invitations/<str:code>/join/", views.join, name="invitation-join"),
    path("invitations/<str:code>/decline/", views.decline, name="invitation-decline"),
    path("matches/<uuid:match>/same-four/", views.same_four_again, name="same-four"),
    path("api/v1/friends/", api.FriendsView.as_view()),
    path("api/v1/friends/<number:player>/", api.FriendView.as_view()),
    path("api/v1/invitations/", api.InvitationsView.as_view()),
    path("api/v1/invitations/<str:code>/", api.InvitationView.as_view()),
]
