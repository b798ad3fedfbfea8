"""A campaign as it reads with nothing but SQLite."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.store.views import VIEWS
from tests.store.keep import KEPT, unpack

PAGE = (Path(__file__).parents[2] / "docs" / "schema.md").read_text(encoding="utf-8")
HURT, TOTALS, STORY = re.findall(r"```sql\n(.*?)```", PAGE, re.DOTALL)


def query(path, sql):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(sql).fetchall()


@pytest.fixture
def path(new):
    gm = new("d6", "add Ann,Ben", "foe Walker", "hurt Ann 2", "rename Ann Mara", "set stock.food=2.5", "gain twine 3")
    gm.do("give Ben twine 1", "group Millers", "trust Millers +", "project Fence need=3", "hurt Mara 1", "undo")
    gm.do("location Mill", "npc Amos group=Millers at=Mill")
    return gm.campaign.path


def test_the_three_queries_of_the_manual(path):
    assert query(path, HURT) == [("Mara", 4)]
    assert query(path, TOTALS) == [("food", 2.5), ("twine", 3)]
    story = query(path, STORY)
    assert len(story) == 3 and story[1][:2] == (1, "06:00") and story[1][2].startswith("Mara takes 2")


def test_the_views(path):
    assert query(path, "SELECT name, status FROM survivors ORDER BY name") == [("Ben", "alive"), ("Mara", "alive")]
    assert query(path, "SELECT name, count FROM stock WHERE holder = 'Ben'") == [("twine", 1)]
    assert query(path, "SELECT name, trust, good FROM groups") == [("Millers", "neutral", 1)]
    assert query(path, "SELECT name, progress, need FROM projects") == [("Fence", 0, 3)]
    assert query(path, "SELECT max(number) FROM log") == [(12,)]
    assert query(path, "SELECT name, visits FROM locations") == [("Mill", 0)]
    people = query(path, "SELECT side, location, \"group\" FROM people WHERE name IN ('Amos', 'Ben') ORDER BY name")
    assert people == [("npc", "Mill", "Millers"), ("party", "base", None)]
    for view in VIEWS:
        columns = ", ".join(f"`{name}`" for (name,) in query(path, f"SELECT name FROM pragma_table_info('{view}')"))
        assert re.search(rf"\| `{view}` \|.*\| {columns} \|", PAGE)


@pytest.mark.parametrize("core", CORES)
def test_the_log_reads_as_the_screen_does(tmp_path, core):
    with closing(Campaign.open(unpack(KEPT / f"format-1-{core}.db.gz", tmp_path / "kept.db"))) as campaign:
        name_of = campaign.game().name_of
        shown = [" ".join(part.shown(name_of) for part in ruling.parts) for ruling in campaign.rulings(999)]
        logged = query(campaign.path, "SELECT text FROM log ORDER BY number DESC")
    assert [text.replace(".", "") for (text,) in logged] == [text.replace(".", "") for text in shown]


@pytest.mark.skipif(not shutil.which("sqlite3"), reason="needs the sqlite3 shell")
def test_the_shell_reads_every_view(path):
    for view in VIEWS:
        done = subprocess.run(["sqlite3", "-readonly", path, f"SELECT * FROM {view}"], capture_output=True, text=True)
        assert done.stdout and not done.stderr
