"""A club's chat."""

from uuid import UUID, uuid4

from django.db.models import QuerySet
from limits import RateLimitItemPerMinute

from euchre_site.clubs.house import changes
from euchre_site.clubs.models import ChatLine, Member
from euchre_site.moderation import reports
from euchre_site.moderation.models import Report
from tables.infra import limits
from tables.infra.refusals import Refusal
from tables.infra.text import one_line
from tables.models import Mute

LENGTH = 300
LINES = RateLimitItemPerMinute(30)
LINES_KEPT = 2000
_LINES_IN_A_REPORT = 50


def heard_by(viewer: Member) -> QuerySet[ChatLine]:
    """The latest first. A block is a mute too."""
    muted = Mute.objects.filter(player=viewer.player_id).values("muted")
    lines = ChatLine.objects.filter(club=viewer.club_id, member__player__is_active=True)
    return lines.exclude(member__player__in=muted).select_related("member__player").order_by("-pk")


def say(speaker: Member, text: str, key: UUID | None = None) -> ChatLine:
    """Said again with the same `key`, a line is still stored once."""
    text = one_line(text, "A chat message", LENGTH)
    message = f"You can send {LINES.amount} chat messages a minute. Wait a little."
    limits.spend(LINES, "chat", speaker.player_id, message=message)
    fields = {"member": speaker, "club_id": speaker.club_id, "text": text}
    line, _ = ChatLine.objects.get_or_create(key=key or uuid4(), defaults=fields)
    if (line.member_id, line.text) != (speaker.pk, text):
        raise Refusal("bad_message", "This key belongs to another message.")
    lines = ChatLine.objects.filter(club=speaker.club_id)
    lines.filter(pk__in=lines.order_by("-pk").values("pk")[LINES_KEPT:]).delete()
    changes.announce(speaker.club_id)
    return line


def delete(viewer: Member, line_id: int) -> None:
    lines = ChatLine.objects.filter(club=viewer.club_id, pk=line_id)
    if not viewer.organizer and lines.exclude(member=viewer).exists():
        raise Refusal("forbidden", "Only an organizer can delete someone else’s message.")
    if lines.delete()[0]:
        changes.announce(viewer.club_id)


def report(viewer: Member, member: Member, reason: str) -> None:
    """The operator gets a copy of what this member last said in the club."""
    reason = one_line(reason, "A reason", reports.REASON_LENGTH)
    lines = ChatLine.objects.filter(member=member).order_by("-pk")[:_LINES_IN_A_REPORT]
    said = [{"at": f"{line.sent_at:%Y-%m-%d %H:%M:%S}", "text": line.text} for line in lines][::-1]
    alike = Report.objects.filter(reporter=viewer.player_id, player=member.player_id, reason=reason)
    if not any(earlier.chat == said for earlier in alike.filter(resolved_at=None)):
        made = reports.make(viewer.player_id, member.player_id, reason)
        Report.objects.filter(pk=made.pk).update(chat=said)
