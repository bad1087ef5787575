"""What a first start makes, which takes seconds: made once, and copied for each test server.

Each is kept in .pytest_cache for later runs, until a file that it is made from changes.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from tests.support import programs
from tests.support.process import clean_environment
from tests.support.services import Postgres

_ROOT = Path(__file__).parents[2]
_KEPT = _ROOT / ".pytest_cache" / "prepared"
_ALWAYS = ["requirements.lock", "euchre_site/settings/*.py", "tests/support/prepared.py"]
_MIGRATIONS = ["tables/migrations/*.py", "euchre_site/*/migrations/*.py"]
_STATIC = ["frontend/static/**/*", "euchre_site/startup/static.py"]


def copy_static_files(to):
    def make(folder):
        _start_up("static.collect()", folder)
        return folder / "static"

    _copy("static", _STATIC, make, to)


def copy_sqlite(to):
    def make(folder):
        _start_up("services.migrate()", folder)
        return folder / "euchre.sqlite3"

    _copy("sqlite", _MIGRATIONS, make, to)


def copy_postgres(to):
    def make(folder):
        with Postgres() as postgres:
            _start_up("services.migrate()", folder, DATABASE_URL=postgres.url)
            postgres.stop()
            return shutil.copytree(postgres.data, folder / "postgres")

    _copy("postgres", _MIGRATIONS, make, to, version=programs.postgres_folder())


def _start_up(step, folder, **env):
    imports = "import django; django.setup(); from euchre_site.startup import services, static"
    env |= {"DJANGO_SETTINGS_MODULE": "euchre_site.settings", "EUCHRE_DATA_DIR": str(folder)}
    command = [sys.executable, "-c", f"{imports}; {step}"]
    subprocess.run(command, cwd=_ROOT, env=clean_environment() | env, check=True)


def _copy(name, sources, make, to, version=""):
    digest = hashlib.sha256(str(version).encode())
    for file in sorted(file for pattern in _ALWAYS + sources for file in _ROOT.glob(pattern)):
        if file.is_file():
            digest.update(bytes(file) + file.read_bytes())
    kept = _KEPT / name / digest.hexdigest()
    _KEPT.mkdir(parents=True, exist_ok=True)
    with FileLock(_KEPT / f"{name}.lock"):
        if not kept.exists():
            shutil.rmtree(kept.parent, ignore_errors=True)
            kept.parent.mkdir()
            with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
                make(Path(folder)).rename(kept)
        (shutil.copytree if kept.is_dir() else shutil.copy)(kept, to)
