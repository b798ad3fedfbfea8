"""`gmscreen import` and `gmscreen export`, as a shell runs them."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.cli.test_shell import gmscreen

SAVE = Path(__file__).parents[1] / "exchange" / "day4.json"
TEXT = SAVE.read_text(encoding="utf-8")


@pytest.mark.long
def test_a_save_goes_in_and_out(tmp_path):
    path = tmp_path / "game.db"
    made = gmscreen("import", SAVE, path)
    assert (made.returncode, made.stderr) == (0, "")
    assert "Day 4: Noémie Achterberg, with Joaquín and Matins" in made.stdout
    written = gmscreen("export", path, "--format", "siege-save")
    assert json.loads(written.stdout) == json.loads(TEXT)
    assert "cannot hold" in written.stderr
    before = path.read_bytes()
    assert "already exists" in gmscreen("import", SAVE, path).stderr
    assert path.read_bytes() == before
    refused = gmscreen("export", path, "--format", "siege-save", "--player")
    assert (refused.returncode, refused.stdout) == (1, "")
    diary = gmscreen("export", path, "--format", "markdown", "--player").stdout
    assert all(word in diary for word in ("Joaquín", "Night Owl", "First Aid"))
    assert not any(word in diary for word in ("Ring the bell", "Odile", "Survivalists", "77"))


@pytest.mark.long
def test_a_default_is_reported_on_standard_error(tmp_path):
    made = gmscreen("import", "-", tmp_path / "game.db", stdin=TEXT.replace('"sanitationScore": 41,', ""))
    assert (made.returncode, made.stderr) == (0, "gmscreen: locationState.sanitationScore is missing: taken as 60.\n")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "place"),
    [("".join(TEXT.splitlines(keepends=True)[:20]), "line 20"), (TEXT.replace("38", "380"), "playerStats.pe")],
    ids=range(2),
)
def test_a_refused_save_leaves_no_file(tmp_path, text, place):
    (tmp_path / "save.json").write_text(text, encoding="utf-8")
    refused = gmscreen("import", tmp_path / "save.json", tmp_path / "game.db")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert place in refused.stderr
    assert not list(tmp_path.glob("game*"))


@pytest.mark.long
def test_the_other_formats(new):
    path = new("d6", "add Mara", "house table.curfew=true").campaign.path
    assert gmscreen("export", path, "--format", "HTML").stdout.startswith("<!doctype html>")
    assert tomllib.loads(gmscreen("export", path, "--format", "house").stdout) == {"table": {"curfew": True}}
    assert "Only a siege campaign" in gmscreen("export", path, "--format", "siege-save").stderr
