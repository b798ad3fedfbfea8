"""Write the missing kept campaigns of the newest format: `python -m tests.store.keep`.

Each is a core's demo with a reroll, a mend and an undo after it, gzipped. One that is there already is left
alone: it is what proves that old campaigns still open.
"""

import gzip
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.demos import SEED, demos
from gmscreen.store.formats import FORMAT
from tests.driver import Driver

KEPT = Path(__file__).with_name("kept")


def packed(core, path):
    with closing(Campaign.create(path, core, SEED)) as campaign:
        campaign.who, campaign.clock = "gm", lambda: 1_700_000_000
        gm = Driver(campaign)
        gm.do(*next(demo for demo in demos().values() if demo.core == core).lines)
        struck = campaign.position.head + 1
        gm.do("set stock.food+=5", "roll 2d6", "reroll", f"strike {struck}", "set stock.water+=1", "undo")
    return gzip.compress(path.read_bytes(), mtime=0)


def unpack(kept, path):
    path.write_bytes(gzip.decompress(kept.read_bytes()))
    return path


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for core in CORES:
            if not (kept := KEPT / f"format-{FORMAT}-{core}.db.gz").exists():
                kept.write_bytes(packed(core, Path(folder, core)))
