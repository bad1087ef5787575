"""Where a push may go. A browser names the address, so any other would let it aim the server."""

import re

from django.conf import settings

# Chrome and its kin, Firefox, Safari, and Edge on Windows.
_HOSTS = (
    r"fcm\.googleapis\.com",
    r"jmt17\.google\.com",
    r"updates\.push\.services\.mozilla\.com",
    r"(?:[a-z0-9-]+\.)+push\.apple\.com",
    r"(?:[a-z0-9-]+\.)+notify\.windows\.com",
)
_PATH = r"/[A-Za-z0-9_.~:/?=&%+-]*"


def is_allowed(endpoint: str) -> bool:
    """It is matched whole and not parsed, so that no two parsers can differ about its host."""
    origins = [f"https://{host}" for host in _HOSTS]
    origins += map(re.escape, settings.PUSH_TEST_ORIGINS)
    return re.fullmatch(f"(?:{'|'.join(origins)}){_PATH}", endpoint) is not None
