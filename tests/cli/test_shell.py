import json
import sqlite3
import subprocess
import sys

import pytest

MAIN = """
import sys
from gmscreen.cli import main
status = main()
assert "textual" not in sys.modules or not sys.argv[1:], "only the screen loads Textual"
sys.exit(status)
"""


def gmscreen(*words, stdin=""):
    done = subprocess.run([sys.executable, "-c", MAIN, *map(str, words)], input=stdin, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


def test_new_do_and_show(tmp_path):
    path = tmp_path / "my game?.db"
    assert gmscreen("new", path, "--rules", "d6", "--seed", "1").returncode == 0
    assert path.stat().st_mode & 0o777 == 0o600
    assert sqlite3.connect(path).execute("PRAGMA user_version").fetchone() == (1,)
    stopped = gmscreen("do", path, "add [/]", "hurt Nobody 1", "add Ben")
    assert (stopped.returncode, stopped.stdout) == (1, "[/] joins, with 6 HP.\n")
    replies = gmscreen("do", path, "--json", "--keep-going", stdin="get Ben.hp\n\nhurt [/] 2\nget [/].hp\n").stdout
    assert [(reply["ok"], reply.get("value")) for reply in map(json.loads, replies.splitlines())] == [
        (False, None),
        (True, None),
        (True, 4),
    ]
    assert "[/]" in gmscreen("show", path).stdout
    assert json.loads(gmscreen("show", path, "--json").stdout)["things"]["person"][0]["hp"] == 4
    assert "already exists" in gmscreen("new", path, "--rules", "d6").stderr


def test_rules_as_json():
    [rule] = json.loads(gmscreen("rules", "gritty.betrayal", "--json").stdout)
    assert rule["id"] == "gritty.betrayal" and "hostile" in rule["text"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("do missing.db undo", "does not exist"),
        ("do notes.txt undo", "not a gmscreen campaign"),
        ("new nowhere/x.db --rules d6", "cannot be made"),
        ("new x.db --rules d7", "d6"),
        ("nwe x.db", "Did you mean new?"),
        ("", "needs a terminal"),
    ],
)
def test_a_wrong_start_gets_one_line(tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Buy more dice.\n" * 100)
    done = gmscreen(*words.split())
    assert done.returncode and cause in done.stderr and done.stderr.count("\n") == 1
    assert [path.name for path in tmp_path.glob("*.*")] == ["notes.txt"]
