"""Matches that were played elsewhere."""

from uuid import UUID

from limits import RateLimitItemPerHour

from euchre import BadRecord, files
from euchre_site.history.models import Upload
from tables.infra import limits
from tables.infra.refusals import Refusal

UPLOADS_A_PLAYER = 200
_UPLOADS = RateLimitItemPerHour(60)


def add(player_id: int, content: bytes) -> UUID:
    message = f"You can upload {_UPLOADS.amount} files an hour."
    limits.spend(_UPLOADS, "upload", player_id, message=message)
    message = f"You have {UPLOADS_A_PLAYER} uploads. Remove one first."
    limits.check_count(Upload.objects.filter(player=player_id).count(), UPLOADS_A_PLAYER, message)
    try:
        record = files.read(content).to_json()
    except BadRecord as fault:
        raise Refusal("bad_message", str(fault)) from None
    upload = Upload(player_id=player_id)
    # Anyone can make up a secret and deal from it, so an upload's proves nothing here.
    record.pop("shuffle", None)
    upload.record = {**record, "id": str(upload.id)}
    upload.save()
    return upload.id
