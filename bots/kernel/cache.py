"""Where the compiled kernel is kept, and how it gets there without stalling this process."""

import atexit
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[1]
# The kernel, and the modules whose constants are compiled into it.
_SOURCES = ("kernel/*.py", "medium/point_count.py", "odds.py")
_CHILD = "from bots import hard; hard.load_kernel()"


@cache
def folder() -> Path:
    """A writable folder that belongs to this exact build of the kernel."""
    name = f"kernel-{_fingerprint()}"
    for parent in _parents():
        try:
            (parent / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=parent / name).close()
        except OSError:
            continue
        return parent / name
    # Private, because loading from the cache runs whatever is in it.
    scratch = Path(tempfile.mkdtemp(prefix="euchre-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    (scratch / name).mkdir()
    return scratch / name


def _parents() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen).absolute()
    yield _PACKAGE / "kernel" / "__pycache__"
    yield user_cache_path("euchre-hall")
    if data := os.environ.get("EUCHRE_DATA_DIR"):
        yield Path(data).absolute() / "cache"


def _fingerprint() -> str:
    """Covers every kernel file, since numba misses a change to a function that another calls."""
    digest = hashlib.sha256(f"{sys.version} {version('numba')} {_PACKAGE}".encode())
    for source in sorted(file for pattern in _SOURCES for file in _PACKAGE.glob(pattern)):
        digest.update(f"{source.stat().st_mtime_ns}".encode() + source.read_bytes())
    return digest.hexdigest()[:16]


def fill() -> None:
    """Compile in a child process, if nobody has: numba holds the GIL while it compiles."""
    # Compiled code is for one kind of processor, and hosts can share a folder.
    done = folder() / f"compiled-on-{platform.node()}"
    with FileLock(folder() / "lock"):
        if done.exists():
            return
        settings = {
            "NUMBA_CACHE_DIR": str(folder().parent),
            "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
        }
        child = subprocess.run(
            [sys.executable, "-P", "-c", _CHILD],
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if child.returncode:
            raise RuntimeError(
                f"Hard's kernel did not compile (exit status {child.returncode}).\n{child.stderr}"
            )
        done.touch()
