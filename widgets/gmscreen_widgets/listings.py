"""What the views give for a pane, kept until the campaign changes."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, cast

from gmscreen.campaign import Campaign
from gmscreen.views.slots import Look, Pane
from gmscreen.views.table.crib import crib

from .column import Listing
from .keys import Keymap

KEPT = 32
"""Of each kind: enough for every pane, and for each way that the selection can move."""
T = TypeVar("T")


class Sight(NamedTuple):
    """All that a pane follows from, but for the campaign and the selection."""

    pane: Pane
    width: int
    height: int
    options: tuple[tuple[str, str], ...]


class Listings:
    def __init__(self, campaign: Campaign, keymap: Keymap) -> None:
        self.campaign, self.keymap = campaign, keymap
        self._edition = campaign.edition
        self._kept: dict[str, dict[Hashable, Any]] = defaultdict(dict)
        """By kind, the last used last. Textual's own cache is a ring, which only the garbage collector frees."""

    def kept(self, kind: str, key: Hashable, make: Callable[[], T]) -> T:
        if self._edition != (edition := self.campaign.edition):
            self._edition = edition
            self._kept.clear()
        kept = self._kept[kind]
        found = kept[key] = kept.pop(key) if key in kept else make()
        if len(kept) > KEPT:
            del kept[next(iter(kept))]
        return cast("T", found)

    def look(self, sight: Sight) -> Look:
        options, keys = dict(sight.options), self.keymap.moved(sight.pane.name)
        return Look(self.campaign.look(), sight.width, sight.height, options=options, keys=keys)

    def main(self, sight: Sight) -> Listing:
        def make() -> Listing:
            look, pane = self.look(sight), sight.pane
            width = sight.width * next(look.fill(f"{pane.name}.share"), pane.share) // 100
            rows = list((look := replace(look, width=width - 2)).fill(f"{pane.name}.main"))
            return Listing([*rows, *crib(look, pane.name, len(rows))], width)

        return self.kept("main", sight, make)

    def side(self, sight: Sight, selected: str, *, skimmed: bool) -> Listing:
        def make() -> Listing:
            width = max(0, sight.width - self.main(sight).width - 1)
            look = replace(self.look(sight), width=width - 2, selected=selected, skimmed=skimmed)
            return Listing(list(look.fill(f"{sight.pane.name}.side")) if width else [], width)

        return self.kept("side", (sight, selected, skimmed), make)
