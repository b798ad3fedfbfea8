"""Write the kept campaigns of the newest format: `python -m tests.store.keep`.

Each is a core's demo with a reroll, a mend and an undo after it, as SQL text. Those of a released format are never
written again: they are what proves that old campaigns still open.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.demos import SEED, demos
from gmscreen.store.formats import newest_format
from tests.table import Table

KEPT = Path(__file__).with_name("kept")


def dump(core, path):
    with closing(Campaign.create(path, core, SEED)) as campaign:
        campaign.who, campaign.clock = "gm", lambda: 1_700_000_000
        table = Table(campaign)
        table.do(*next(demo for demo in demos().values() if demo.core == core).lines)
        struck = campaign.position.head + 1
        table.do("set stock.food+=5", "roll 2d6", "reroll", f"strike {struck}", "set stock.water+=1", "undo")
        marks = [f"PRAGMA {name} = {campaign.database.pragma(name)};" for name in ("application_id", "user_version")]
        return "\n".join([*marks, *campaign.database.driver.iterdump(), ""])


def unpack(kept, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(kept.read_text(encoding="utf-8"))
    return path


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for core in CORES:
            (KEPT / f"format-{newest_format()}-{core}.sql").write_text(dump(core, Path(folder, core)), encoding="utf-8")
