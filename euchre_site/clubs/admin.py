"""The operator can see every club, and close one."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from euchre_site.clubs import access, leaving
from euchre_site.clubs.models import Club, Member
from euchre_site.moderation.admin import ReadOnlyAdmin


@admin.register(Club)
class ClubAdmin(ReadOnlyAdmin):
    list_display = ["id", "name", "member_count", "listed", "created_at", "closed_at"]
    list_display_links = ["id", "name"]
    list_filter = ["listed", ("closed_at", admin.EmptyFieldListFilter)]
    search_fields = ["name"]
    fields = ["name", "organizers", "member_count", "notice", "listed", "created_at", "closed_at"]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        size = Count("members", filter=Q(members__status=Member.Status.MEMBER))
        return Club.objects.annotate(size=size).order_by("-id")

    @admin.display(description="Members", ordering="size")
    def member_count(self, club: Any) -> int:
        return int(club.size)

    def organizers(self, club: Club) -> str:
        found = access.members_of(club.pk).filter(organizer=True)
        people = found.values_list("player__name", "player")
        return format_html_join(", ", "<bdi>{}</bdi> (#{})", people)

    @admin.action(description="Close the club", permissions=["act"])
    def close(self, request: HttpRequest, chosen: QuerySet[Club]) -> None:
        for club in chosen.filter(closed_at=None):
            leaving.close(club.pk)
            self.note(request, club, "Closed")
