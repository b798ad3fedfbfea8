"""The examples in the pages on house rules, shortcuts and the config file work as written."""

import re
from pathlib import Path

import pytest

from gmscreen.commands.registry import CORES
from gmscreen_widgets.settings.config import Config, config_path

DOCS = Path(__file__).parent.parent / "docs"
HOUSE_RULES = (DOCS / "house-rules.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"### (.*?) \(([\w ]+)\)\n.*?```toml\n(.*?)```\s+```\n(.*?)```", HOUSE_RULES, re.DOTALL)


def play(gm, session):
    """A line after a colon is a command, and any other is part of what the last one printed."""
    printed = ""
    for line in session.splitlines():
        if line.startswith(":"):
            printed = gm.do(line[1:])
        else:
            assert line in printed


@pytest.mark.parametrize(
    ("core", "file", "session"),
    [
        pytest.param(core, file, session, id=f"{title}, {core}")
        for title, cores, file, session in EXAMPLES
        for core in ([cores] if cores in CORES else CORES)
    ],
)
def test_add_your_own(new, tmp_path, core, file, session):
    (path := tmp_path / "own.toml").write_text(file, encoding="utf-8")
    play(new(core, f"house import {path}"), session)


def test_no_example_is_missed():
    assert len(EXAMPLES) == HOUSE_RULES.count("```toml")


def test_the_house_commands(new):
    gm = new("d6", *re.findall(r"^\| `((?:get )?house.*?)`", HOUSE_RULES, re.MULTILINE))
    assert gm["house"] == {"table.curfew": True, "table.curfew-hour": 20, "siege.barrier-percent": [20, 40]}


def test_the_shortcuts(new):
    gm = new("d6", "add Mara")
    play(gm, (DOCS / "prepare.md").read_text(encoding="utf-8").split("## Shortcuts")[1].split("```\n")[1])
    assert gm["Mara.hp"] == 5


def test_the_config_file(new):
    config_path().parent.mkdir(parents=True)
    config_path().write_text(re.findall("```toml\n(.*?)```", (DOCS / "config.md").read_text(encoding="utf-8"), re.S)[0])
    shown = new("d6").press("W")
    assert all(part in shown for part in ("Day 1 06:10", "f2 check", "i add"))
    assert Config.read().theme == "light"
