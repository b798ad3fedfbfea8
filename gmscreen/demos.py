"""Demo campaigns, made by running scripts of ordinary commands."""

from pathlib import Path
from typing import NamedTuple

import gmscreen_data
from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.notebook.pages import Page

SEED = 7


class Demo(NamedTuple):
    name: str
    core: str
    summary: str
    lines: list[str]
    notebook: Path
    """The folder of its pages, if it has any."""

    def create(self, path: Path) -> Campaign:
        return Campaign.create(path, self.core, SEED, self._play)

    def prepare(self, campaign: Campaign) -> None:
        """Bring in the pages that the demo's commands count on."""
        if self.notebook.is_dir():
            campaign.set_up(self._import_notebook)

    def _play(self, campaign: Campaign) -> None:
        self.prepare(campaign)
        for line in self.lines:
            if error := campaign.run(line).error:
                raise Refusal(f"The demo stopped at `{line}`: {error}")

    def _import_notebook(self, game: Game) -> None:
        """Before the log begins, so that the campaign keeps no word of where gmscreen is installed."""
        from gmscreen.commands.notebook.folders import read_contents
        from gmscreen.commands.notebook.importing import import_contents

        import_contents(game, read_contents(self.notebook, game.progress))
        for page in game.all(Page):
            page.source = None


def demos() -> dict[str, Demo]:
    found = {}
    for name, path in gmscreen_data.demos().items():
        title, *lines = path.read_text(encoding="utf-8").splitlines()
        core, _, summary = title.removeprefix("# ").partition(": ")
        commands = [line for line in lines if line and not line.startswith("#")]
        found[name] = Demo(name, core, summary, commands, path.with_suffix(""))
    return found
