"""The operator's pages. Every row is read-only, and every action goes through a service."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.db.models import Count, F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.text import Truncator

import tables
from euchre_site.accounts.credential_views import admin_login
from euchre_site.accounts.models import Player
from euchre_site.moderation import bans, reports
from euchre_site.moderation.models import Report, SetAsideMatch
from tables import Status
from tables.models import Table

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

admin.site.site_header = admin.site.site_title = "Euchre Hall"
admin.site.index_title = "Reports, players and tables"
admin.site.login = admin_login  # type: ignore[method-assign, assignment]


class ReadOnlyAdmin(ModelAdmin):
    change_form_template = "admin/read_and_act.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    def has_act_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"{self.opts.app_label}.change_{self.opts.model_name}")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django would filter on any column, and `secret__startswith` spells a secret out.
        filters = [each[0] if isinstance(each, tuple) else each for each in self.list_filter]
        return lookup.partition("__")[0] in filters

    def change_view(
        self,
        request: HttpRequest,
        object_id: str,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        buttons = {"buttons": self.get_action_choices(request, default_choices=[])}
        return super().change_view(request, object_id, form_url, buttons)

    def ban_each(self, request: HttpRequest, players: Iterable[Player]) -> None:
        for player in players:
            if player.is_staff:
                self.message_user(request, f"{player} is staff, and not banned.", messages.ERROR)
            else:
                bans.ban(player.pk)
                self.note(request, player, "Banned")

    def note(self, request: HttpRequest, row: Any, what: str) -> None:
        self.log_change(request, row, what)
        self.message_user(request, f"{what}: {row}.", messages.SUCCESS)


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "player", "summary", "reporter", "made_at", "resolved"]
    list_filter = [("resolved_at", admin.EmptyFieldListFilter)]
    list_select_related = ["player", "reporter"]
    search_fields = ["name", "player__name", "reason"]
    ordering = [F("resolved_at").desc(nulls_first=True), "-made_at"]  # type: ignore[list-item]
    fields = [
        "player",
        "name",
        "reason",
        "evidence",
        "table",
        "reporter",
        "made_at",
        "resolved_at",
        "resolved_by",
    ]
    actions = ["resolve", "ban"]

    @admin.display(description="Reason")
    def summary(self, report: Report) -> str:
        return Truncator(report.reason).chars(80)

    @admin.display(boolean=True)
    def resolved(self, report: Report) -> bool:
        return report.resolved_at is not None

    @admin.display(description="Their chat")
    def evidence(self, report: Report) -> str:
        lines = ((line["at"], line["text"]) for line in report.chat)
        return format_html_join("", "<div>{} · <bdi>{}</bdi></div>", lines) or "None"

    @admin.action(description="Mark as resolved", permissions=["act"])
    def resolve(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        count = reports.resolve(chosen, request.user.pk)
        self.message_user(request, f"Reports resolved: {count}.", messages.SUCCESS)

    @admin.action(description="Ban the player and resolve", permissions=["ban"])
    def ban(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        self.ban_each(request, {report.player for report in chosen})
        self.resolve(request, chosen.filter(player__is_active=False))


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin):
    list_display = ["id", "name", "username", "standing", "times_reported", "date_joined"]
    list_display_links = ["id", "name"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["=id", "name", "username"]
    fields = ["id", "name", "username", "standing", "times_reported", "is_staff", "date_joined"]
    actions = ["ban", "unban"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return (
            Player.objects.filter(gone=False)
            .annotate(report_count=Count("reports"))
            .order_by("-id")
        )

    @admin.display(ordering="is_active")
    def standing(self, player: Player) -> str:
        return "May play" if player.is_active else "Banned"

    @admin.display(ordering="report_count")
    def times_reported(self, player: Any) -> int:
        return int(player.report_count)

    @admin.action(description="Ban", permissions=["ban"])
    def ban(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        self.ban_each(request, chosen)

    @admin.action(description="Lift the ban", permissions=["ban"])
    def unban(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        for player in chosen.filter(is_active=False):
            bans.unban(player.pk)
            self.note(request, player, "Ban lifted")


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    list_display = ["code", "status", "visibility", "players", "changed_at"]
    list_filter = ["status", "visibility"]
    search_fields = ["code", "seats__player__name"]
    ordering = ["-id"]
    fields = ["code", "status", "visibility", "host", "players", "score", "created_at"]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return Table.objects.defer("secret").prefetch_related("seats__player").order_by("-id")

    def players(self, table: Table) -> str:
        seats = sorted(table.seats.all(), key=lambda seat: seat.position)
        names = (f"{seat.level} bot" if seat.level else seat.name or "open" for seat in seats)
        return format_html_join(", ", "<bdi>{}</bdi>", ((name,) for name in names))

    @admin.action(description="Close the table", permissions=["act"])
    def close(self, request: HttpRequest, chosen: QuerySet[Table]) -> None:
        for table in chosen.exclude(status=Status.CLOSED):
            tables.close_table(table.code)
            self.note(request, table, "Closed")


@admin.register(SetAsideMatch)
class SetAsideMatchAdmin(ReadOnlyAdmin):
    list_display = ["match_id", "ended_at", "consumer", "fault", "failures", "retry_at"]
    fields = ["match_id", "ended_at", "consumer", "fault", "failures", "retry_at"]
    actions = ["retry"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SetAsideMatch]:
        aside = SetAsideMatch.objects.filter(failures__gt=0)
        return aside.annotate(match_ended_at=F("match__ended_at")).order_by("-id")

    def ended_at(self, marker: Any) -> Any:
        return marker.match_ended_at

    @admin.action(description="Try again now", permissions=["act"])
    def retry(self, request: HttpRequest, chosen: QuerySet[SetAsideMatch]) -> None:
        count = chosen.update(retry_at=timezone.now())
        self.message_user(request, f"Matches to be tried again: {count}.", messages.SUCCESS)
