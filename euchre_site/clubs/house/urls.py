from django.urls import include, path

from euchre_site.clubs.house import api, entry_views, member_views, settings_views, views

_pages = [
    path("", views.page, name="club"),
    path("parts/", views.parts, name="club-parts"),
    path("chat/", views.whole_chat, name="club-chat"),
    path("chat/<number:line>/delete/", views.delete_line, name="club-chat-delete"),
    path("club.webmanifest", views.manifest, name="club-manifest"),
    path("join/", entry_views.join, name="club-join"),
    path("leave/", member_views.leave, name="club-leave"),
    path("members/", member_views.members, name="club-members"),
    path("members/<number:player>/", member_views.member, name="club-member"),
    path("members/<number:player>/decide/", member_views.decide, name="club-decide"),
    path("settings/", settings_views.settings, name="club-settings"),
    path("notice/", settings_views.notice, name="club-notice"),
    path("rules/", settings_views.rules, name="club-rules"),
    path("link/", settings_views.link, name="club-new-link"),
    path("close/", settings_views.close, name="club-close"),
]

urlpatterns = [
    path("clubs/", entry_views.clubs, name="clubs"),
    path("clubs/new/", entry_views.new, name="club-new"),
    path("clubs/join/<str:key>/", entry_views.open_link, name="club-link"),
    path("clubs/<number:club>/", include(_pages)),
    path("api/v1/clubs/", api.ClubsView.as_view()),
    path("api/v1/clubs/<number:club>/", api.ClubView.as_view()),
    path("api/v1/clubs/<number:club>/members/", api.MembersView.as_view()),
    path("api/v1/clubs/<number:club>/members/<number:player>/", api.MemberView.as_view()),
    path("api/v1/clubs/<number:club>/chat/", api.ChatView.as_view()),
    path("api/v1/clubs/<number:club>/chat/<number:line>/", api.ChatLineView.as_view()),
]
