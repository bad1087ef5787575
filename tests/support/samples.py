import os
from pathlib import Path

import pytest


def sample(name):
    """A file that was recorded elsewhere, and is kept outside the project."""
    folder = os.environ.get("EUCHRE_SAMPLES_DIR")
    if not folder:
        pytest.skip(f"Set EUCHRE_SAMPLES_DIR to a folder that holds {name}.")
    return Path(folder) / name
