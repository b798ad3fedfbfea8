"""Demo campaigns, made by running scripts of ordinary commands."""

from pathlib import Path
from typing import NamedTuple

import gmscreen_data
from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Refusal

SEED = 7


class Demo(NamedTuple):
    name: str
    core: str
    summary: str
    lines: list[str]

    def create(self, path: Path) -> Campaign:
        return Campaign.create(path, self.core, SEED, self._play)

    def _play(self, campaign: Campaign) -> None:
        for line in self.lines:
            if error := campaign.run(line).error:
                raise Refusal(f"The demo stopped at `{line}`: {error}")


def demos() -> dict[str, Demo]:
    found = {}
    for name, path in gmscreen_data.demos().items():
        title, *lines = path.read_text(encoding="utf-8").splitlines()
        core, _, summary = title.removeprefix("# ").partition(": ")
        found[name] = Demo(name, core, summary, [line for line in lines if line and not line.startswith("#")])
    return found
