from django.contrib import admin
from django.urls import include, path, re_path

from euchre_site.startup import health
from euchre_site.web import api_docs, api_errors, build, converters  # noqa: F401  For `number`.

handler500 = "euchre_site.web.refusal_pages.server_error"

urlpatterns = [
    path("", include("euchre_site.lobby.urls")),
    path("", include("euchre_site.accounts.urls")),
    path("", include("euchre_site.history.urls")),
    path("", include("euchre_site.moderation.urls")),
    path("", include("euchre_site.notifications.urls")),
    path("", include("euchre_site.friends.urls")),
    path("", include("euchre_site.profiles.urls")),
    path("", include("euchre_site.ratings.urls")),
    path("", include("euchre_site.review.urls")),
    path("", include("euchre_site.clubs.urls")),
    path("", include("euchre_site.daily.urls")),
    path("", include("euchre_site.learn.urls")),
    path("admin/", admin.site.urls),
    path("build/", build.current),
    path("metrics", health.metrics),
    path("api/v1/schema/", api_docs.SchemaView.as_view(), name="schema"),
    path("api/v1/docs/", api_docs.page, name="api-docs"),
    re_path("^api/", api_errors.no_such_route),
]
