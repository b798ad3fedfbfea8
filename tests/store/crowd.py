"""Real processes against one file. `python -m tests.store.crowd` runs the full figures."""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gmscreen.campaign import Campaign

DO = [sys.executable, "-c", "from gmscreen.cli import main; raise SystemExit(main())", "do", "--json"]
CHANGE = "set stock.food+=1 Mara.max-hp+=1"
"""It changes two records, so that a ruling half applied would show."""


def start(path):
    Campaign.create(path, "d6", 1, lambda campaign: campaign.run("add Mara")).close()


def applied(path):
    """How many changes the file holds, once its records, its journal and SQLite all agree on it."""
    with closing(Campaign.open(path, read_only=True)) as campaign:
        campaign.database.check_whole(campaign.database.driver)
        count = campaign.position.head - 1
        assert campaign.run("get stock.food").value == campaign.run("get Mara.max-hp").value - 6 == count
        assert len(campaign.rulings(count + 9, kind="table.corrections")) == count
        return count


def all_at_once(path, processes, changes):
    """Returns how many changes were confirmed, and how many are there."""
    start(path)
    writers = [subprocess.Popen([*DO, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(processes)]
    for writer in writers:
        writer.stdin.write(b"get noise\n")
        writer.stdin.flush()
    for writer in writers:
        writer.stdout.readline()  # All are running before any begins.
    for writer in writers:
        writer.stdin.write(f"{CHANGE}\n".encode() * changes)
        writer.stdin.close()
    confirmed = 0
    for writer in writers:
        with writer:
            confirmed += sum(json.loads(line)["ok"] for line in writer.stdout)
    return confirmed, applied(path)


def killed_at_random(path, kills):
    """Returns how many changes were confirmed, and how many kills came in the middle of a write."""
    start(path)
    random, confirmed, mid_write, there = Random(1), 0, 0, 0
    for _ in range(kills):
        with subprocess.Popen([*DO, path, *[CHANGE] * 1000], stdout=subprocess.PIPE) as writer:
            first = writer.stdout.readline()
            time.sleep(random.uniform(0, 0.05))
            writer.kill()
            told = sum(json.loads(line)["ok"] for line in [first, *writer.stdout])
        mid_write += Path(f"{path}-journal").exists()
        before, there = there, applied(path)
        assert there - before in (told, told + 1)  # One more may be saved and not yet confirmed.
        confirmed += told
    return confirmed, mid_write


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print("8 processes, 200 changes each: {} confirmed, {} saved".format(*all_at_once(Path(folder, "a"), 8, 200)))
        print("100 kills: {} confirmed, none lost; {} mid-write".format(*killed_at_random(Path(folder, "b"), 100)))
