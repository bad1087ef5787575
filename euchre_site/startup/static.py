"""Puts the styles and scripts in place, under names that browsers may cache for ever."""

import hashlib

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from filelock import FileLock
from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    # One pass hashes one level of imports, and the table's modules nest deeper than Django's five.
    max_post_process_passes = 20


def collect() -> None:
    """Collect the files, unless these very ones are there already.

    Those of earlier releases stay, since a page that was left open may still ask for a picture.
    """
    fingerprint = _fingerprint()
    stamp = settings.STATIC_ROOT / ".fingerprint"
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not stamp.exists() or stamp.read_text() != fingerprint:
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(fingerprint)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            with storage.open(name) as file:
                digest.update(name.encode() + file.read())
    return digest.hexdigest()
