"""The product's settings, with its files in a folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

from tests.support.in_process import choose_services

os.environ["EUCHRE_DATA_DIR"] = tempfile.mkdtemp(prefix="euchre-tests-")
os.environ["EUCHRE_SECRET_KEY"] = "only for tests"
atexit.register(shutil.rmtree, os.environ["EUCHRE_DATA_DIR"], ignore_errors=True)
choose_services()

from euchre_site.settings import *  # noqa: E402, F403
from euchre_site.settings import DATA_DIR, DATABASES, STATIC_ROOT, STORAGES  # noqa: E402
from tables.infra.postgres.connection import SESSION_SETTINGS  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, because threads can't wait for each other's writes to a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
else:
    # A test is one long transaction, which must not be taken for a frozen one.
    SESSION_SETTINGS.clear()
    # That one is migrated already, which spares each test process several seconds.
    DATABASES["default"]["TEST"] = {"TEMPLATE": "postgres"}

STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS = False
