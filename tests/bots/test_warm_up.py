import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bots
from bots.kernel import cache as kernel_cache

PRELUDE = """
import sys, bots
from euchre import Match
match = Match().deal()
view = match.view(match.turn)
"""


def run(code, **settings):
    child = subprocess.run(
        [sys.executable, "-c", PRELUDE + code],
        cwd=Path(bots.__file__).parents[1],
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )
    assert child.returncode == 0, child.stderr
    return child.stdout.strip()


def test_easy_and_medium_load_neither_numba_nor_numpy():
    code = """
bots.choose("easy", view), bots.choose("medium", view)
print(bots.is_warm(), {"numba", "numpy"} & set(sys.modules))
"""
    assert run(code) == "False set()"


def test_what_the_cache_lacks_is_compiled_by_a_child_and_only_loaded_here(tmp_path):
    """The three slowest entries to compile are copied in, which leaves the child the fourth."""
    kernel_cache.fill()
    compiled = kernel_cache.folder()
    for entry in "compare_cards", "draw_deals", "hand_likelihoods":
        for file in compiled.rglob(f"*.{entry}-*"):
            copy = tmp_path / file.relative_to(compiled.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
    assert len(list(tmp_path.rglob("*.nbc"))) == 3
    code = """
bots.warm_up()
from bots.kernel.bid_net import predict_hands
from bots.kernel.race import compare_cards
from bots.kernel.sampler import hand_likelihoods
print(bots.is_warm(), bots.choose("hard", view) in view.legal)
entries = predict_hands, compare_cards, hand_likelihoods
print({(len(f.stats.cache_hits), len(f.stats.cache_misses)) for f in entries})
"""
    assert run(code, NUMBA_CACHE_DIR=str(tmp_path)) == "True True\n{(1, 0)}"
    assert len(list(tmp_path.rglob("*.nbc"))) == 4


@pytest.fixture
def read_only_package(tmp_path, monkeypatch):
    """A file where the folder would go stops even root from writing there."""
    (tmp_path / "bots" / "kernel").mkdir(parents=True)
    (tmp_path / "bots" / "kernel" / "__pycache__").touch()
    (tmp_path / "blocked").touch()
    monkeypatch.setattr(kernel_cache, "_PACKAGE", tmp_path / "bots")
    monkeypatch.setattr(kernel_cache, "user_cache_path", lambda name: tmp_path / "blocked" / name)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.delenv("EUCHRE_DATA_DIR", raising=False)
    return kernel_cache.folder.__wrapped__


def test_a_read_only_install_caches_in_the_users_folder(read_only_package, tmp_path, monkeypatch):
    monkeypatch.setattr(kernel_cache, "user_cache_path", lambda name: tmp_path / "home")
    assert read_only_package().parent == tmp_path / "home"


def test_with_no_home_it_caches_in_the_data_folder(read_only_package, tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_DATA_DIR", str(tmp_path / "data"))
    assert read_only_package().parent == tmp_path / "data" / "cache"


def test_with_nowhere_else_it_caches_in_a_private_temporary_folder(read_only_package):
    assert read_only_package().parent.stat().st_mode & 0o777 == 0o700


def test_a_change_to_any_kernel_file_starts_a_new_cache(read_only_package, tmp_path):
    source = tmp_path / "bots" / "kernel" / "cards.py"
    source.write_text("ACE = 7")
    before = read_only_package().name
    assert read_only_package().name == before
    source.write_text("ACE = 8")
    assert read_only_package().name != before


def test_a_failed_compile_says_why_and_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr(kernel_cache, "folder", lambda: tmp_path)
    monkeypatch.setattr(kernel_cache, "_CHILD", "raise SystemExit('out of memory')")
    for _ in range(2):
        with pytest.raises(RuntimeError, match=r"(?s)did not compile.*out of memory"):
            kernel_cache.fill()
