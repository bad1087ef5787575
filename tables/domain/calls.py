"""A private table's link to a video call, so that friends can talk as they play."""

import re
from urllib.parse import urlsplit

from msgspec.structs import replace

from tables.domain.commands import Inputs
from tables.domain.hosting import check_host
from tables.domain.state import TableState
from tables.infra.refusals import Refusal

LINK_LENGTH = 500
_SERVICES = {
    "facetime.apple.com": "FaceTime",
    "zoom.us": "Zoom",
    "zoom.com": "Zoom",
    "meet.google.com": "Google Meet",
    "teams.microsoft.com": "Teams",
    "teams.live.com": "Teams",
    "call.whatsapp.com": "WhatsApp",
}
# Nothing before the host's name, and plain letters in it, so a browser goes where the button says.
_LINK = re.compile(
    r"https://([a-z0-9-]+\.)+[a-z][a-z0-9-]*(:[0-9]{1,5})?([/?#][!-~]*)?", re.I | re.A
)


def set_link(table: TableState, inputs: Inputs, player_id: int, typed: str) -> TableState:
    """A blank link removes it."""
    check_host(table, player_id, "set the call link")
    if table.is_public:
        raise Refusal("forbidden", "Only a private table can have a call link.")
    return replace(table, call_url=checked(typed.strip()))


def checked(typed: str) -> str:
    if len(typed) > LINK_LENGTH:
        raise Refusal("bad_message", f"A call link can have at most {LINK_LENGTH} characters.")
    # People leave the beginning off, as in "meet.google.com/abc-defg-hij".
    url = typed if not typed or "://" in typed else f"https://{typed}"
    if url and not _LINK.fullmatch(url):
        message = "Paste just the call’s link. It begins with https://, and has no spaces."
        raise Refusal("bad_message", message)
    return url


def service(url: str) -> str:
    """Where the link leads: a service that we know, or else the name of its host."""
    host = urlsplit(url).hostname or ""
    known = (name for domain, name in _SERVICES.items() if f".{host}".endswith(f".{domain}"))
    return next(known, host)
