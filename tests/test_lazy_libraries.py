"""No library is loaded before it is used."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from gmscreen.demos import demos
from tests.terminal import Terminal

pytestmark = pytest.mark.long

NEEDED_TO_START = {"platformdirs", "pluralizer", "pydantic", "rich", "sqlalchemy", "sqlmodel", "textual", "tomli"}
ALSO_SHOWN_AT_ONCE = {"farmhouse": {"markdown-it-py"}, "lock-house": {"astral"}}
"""A pinned page is on the Overview, and the siege core's actions follow from the hours of daylight."""
LIST_THE_MODULES = """
import pathlib, sys
from gmscreen.cli import main
listing = pathlib.Path(sys.argv.pop(1))
main()
listing.write_text(" ".join(sys.modules))
"""


def libraries_among(modules):
    """Those of the project's own dependencies that these modules belong to."""
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    dependencies = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    owners = packages_distributions()
    return dependencies & {owner.lower() for module in modules for owner in owners.get(module, ())}


@pytest.mark.parametrize("words", [[], ["watch"]], ids=["gm", "watch"])
@pytest.mark.parametrize("demo", demos())
def test_a_screen_starts_without_the_libraries_that_only_some_keys_need(tmp_path, demo, words):
    path, listing = tmp_path / "demo.db", tmp_path / "modules.txt"
    demos()[demo].create(path).close()
    with Terminal(sys.executable, "-c", LIST_THE_MODULES, listing, *words, path, size=(120, 36)) as terminal:
        terminal.shows("Day ")
        terminal.type("q")
        assert terminal.status() == 0
    loaded = libraries_among(listing.read_text().split())
    assert "textual" in loaded
    assert loaded <= NEEDED_TO_START | ALSO_SHOWN_AT_ONCE.get(demo, set())
