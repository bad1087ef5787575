"""Django's settings. With no environment at all, they describe the whole product in one process."""

from euchre_site.settings.accounts import *  # noqa: F403
from euchre_site.settings.api import *  # noqa: F403
from euchre_site.settings.base import *  # noqa: F403
from euchre_site.settings.queues import *  # noqa: F403
