import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parent.parent


def test_no_dependency_may_be_older_than_the_one_that_is_tested():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    locked = re.findall(r"^([\w-]+)==(\S+)", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    for needed in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["lab"]
    ):
        tested = min(Version(version) for name, version in locked if name == needed.name)
        floors = [Version(each.version) for each in needed.specifier if each.operator == ">="]
        assert floors == [tested], f"pyproject.toml should ask for {needed.name}>={tested}"
