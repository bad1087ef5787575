"""Matches that were played elsewhere."""

from datetime import timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID

from limits import RateLimitItemPerHour

from euchre import BadRecord, files
from euchre_site.accounts import repeats
from euchre_site.history import score_sheet
from euchre_site.history.models import Upload
from tables.infra import limits
from tables.infra.refusals import Refusal

UPLOADS_A_PLAYER = 200
_UPLOADS = RateLimitItemPerHour(60)
# Reading a file takes time in step with its size, and an ordinary match is well under this.
_LARGE_BYTES = 100_000
_LARGE_UPLOADS = RateLimitItemPerHour(20)
_SAME_UPLOAD_FOR = timedelta(minutes=10)


def add(player_id: int, address: str, content: bytes) -> UUID:
    """The same file, sent again by a second tap or after Back, gives the same upload."""
    message = f"You can upload {_UPLOADS.amount} files an hour."
    limits.spend(_UPLOADS, "upload", player_id, message=message)
    message = f"You have {UPLOADS_A_PLAYER} uploads. Remove one first."
    limits.check_count(Upload.objects.filter(player=player_id).count(), UPLOADS_A_PLAYER, message)
    if len(content) > _LARGE_BYTES:
        message = f"Your network can upload {_LARGE_UPLOADS.amount} large files an hour."
        limits.spend(_LARGE_UPLOADS, "large upload", address, message=message)
    try:
        record = files.read(content).to_json()
    except BadRecord as fault:
        raise Refusal("bad_message", str(fault)) from None
    upload = Upload(player_id=player_id)
    # Anyone can make up a secret and deal from it, so an upload's proves nothing here.
    record.pop("shuffle", None)
    upload.record = {**record, "id": str(upload.id)}
    upload.summary = {name: record.get(name, "") for name in ("title", "seats", "score")}
    key = f"{player_id} {sha256(content).hexdigest()}"
    with repeats.note("upload", key, _SAME_UPLOAD_FOR) as note:
        if not ("id" in note and Upload.objects.filter(pk=note["id"]).exists()):
            upload.save()
            note["id"] = str(upload.id)
        return UUID(note["id"])


def listed(player_id: int | None) -> list[dict[str, Any]]:
    """A player's uploads, newest first."""
    rows = Upload.objects.filter(player=player_id).defer("record").order_by("-uploaded_at")
    return [
        {
            "id": row.id,
            "uploaded_at": row.uploaded_at,
            "title": row.summary["title"],
            "teams": zip(score_sheet.teams(row.summary), row.summary["score"], strict=True),
        }
        for row in rows
    ]
