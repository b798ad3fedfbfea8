import json
import sqlite3
import subprocess
import sys

import pytest

MAIN = """
import sys
from gmscreen.cli import main
status = main()
assert "textual" not in sys.modules or sys.argv[1:2] in ([], ["watch"]), "only a screen loads Textual"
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
    assert sqlite3.connect(path).execute("PRAGMA user_version").fetchone() == (2,)
    stopped = gmscreen("do", path, "add [/]", "hurt Nobody 1", "add Ben")
    assert (stopped.returncode, stopped.stdout) == (1, "[/] joins. [6 HP]\n")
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


@pytest.mark.sweep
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


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ('export "$GAME" --format markdown > /dev/full', 1, "No space left"),
        ('do "$GAME" "hurt Mara 1" >&-', 1, "standard output is closed"),
        ('import - "$GAME.new" <&-', 1, "no JSON"),
        ('do "$GAME" <&- 2>&-', 0, ""),
    ],
)
def test_a_full_or_closed_stream_gets_one_line(new, monkeypatch, command, status, said):
    gm = new("d6", "add Mara")
    monkeypatch.setenv("GAME", str(gm.campaign.path))
    script = f'"$0" -c "$1" {command}'
    done = subprocess.run(["sh", "-c", script, sys.executable, MAIN], capture_output=True, text=True)
    assert done.returncode == status and said in done.stderr and done.stderr.count("\n") == status
    assert gm["Mara.hp"] == 6


@pytest.mark.sweep
@pytest.mark.parametrize("words", ["watch", "show --player", "export --format html --player"])
def test_players_are_never_shown_the_path(tmp_path, words):
    done = gmscreen(*words.split(), tmp_path / "moved.db")
    assert done.stderr == "gmscreen: The campaign does not exist. Tell the GM.\n"


def test_all_but_share_runs_without_the_unix_modules(tmp_path):
    script = """
import os, sys
sys.modules.update(pwd=None, grp=None, fcntl=None, termios=None)
del os.getuid, os.chown
from gmscreen.cli import main
import gmscreen.cli.share
for words in "new a.db --rules d6", "do a.db calm", "restore a.db 1", "show a.db", "export a.db --format html":
    sys.argv[1:] = words.split()
    assert main() == 0
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
