import tomllib
from itertools import chain, product
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.support.uv import uv

ROOT = Path(__file__).parent.parent
LOCK = ROOT / "requirements.lock"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PYTHONS = "3.11", "3.12", "3.13", "3.14"
PLATFORMS = {
    "x86_64-manylinux_2_28": {"sys_platform": "linux", "platform_machine": "x86_64"},
    "aarch64-manylinux_2_28": {"sys_platform": "linux", "platform_machine": "aarch64"},
    "x86_64-apple-darwin": {"sys_platform": "darwin", "platform_machine": "x86_64"},
    "aarch64-apple-darwin": {"sys_platform": "darwin", "platform_machine": "arm64"},
}


def requirements(lines, platform, python):
    """Those that apply there."""
    machine = {**PLATFORMS[platform], "python_version": python, "python_full_version": python}
    every = (Requirement(line) for line in lines if not line.startswith("#"))
    return [each for each in every if not each.marker or each.marker.evaluate(machine)]


def locked(platform, python):
    pins = requirements(LOCK.read_text().splitlines(), platform, python)
    return {pin.name: Version(str(pin.specifier).removeprefix("==")) for pin in pins}


@pytest.mark.parametrize(("platform", "python"), list(product(PLATFORMS, PYTHONS)))
def test_the_lock_installs_from_wheels_alone(platform, python):
    target = "--python-platform", platform, "--python-version", python
    command = "pip", "compile", LOCK, "--only-binary", ":all:", "--no-annotate", *target
    resolved = uv(*command, MACOSX_DEPLOYMENT_TARGET="13.0")
    chosen = requirements(resolved.splitlines(), platform, python)
    assert {each.name for each in chosen} == locked(platform, python).keys()


def test_the_lock_pins_every_dependency_at_a_version_that_the_project_accepts():
    every = [*PROJECT["dependencies"], *chain(*PROJECT["optional-dependencies"].values())]
    for where in product(PLATFORMS, PYTHONS):
        pins = locked(*where)
        for wanted in requirements(every, *where):
            pin = pins.get(canonicalize_name(wanted.name))
            assert pin and pin in wanted.specifier, f"{wanted} is not locked. Run `make lock`."


@pytest.mark.parametrize("platform", PLATFORMS)
def test_no_dependency_may_be_older_than_the_one_that_is_locked(platform):
    pins = locked(platform, PYTHONS[0])
    needs = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["lab"]
    for needed in requirements(needs, platform, PYTHONS[0]):
        floors = [Version(s.version) for s in needed.specifier if s.operator in (">=", "==")]
        pin = pins[needed.name]
        assert floors == [pin], f"pyproject.toml should ask for {needed.name}>={pin}"


@pytest.mark.parametrize("python", PYTHONS)
def test_an_intel_macs_older_numba_gets_a_numpy_that_it_was_built_for(python):
    assert locked("x86_64-apple-darwin", python)["numpy"].release[:2] == (2, 3)
