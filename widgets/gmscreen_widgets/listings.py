"""What the views give for a pane, kept until the campaign changes."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, cast

from gmscreen.campaign import Campaign
from gmscreen.views.common.crib import crib
from gmscreen.views.context import ViewContext
from gmscreen.views.slots import Pane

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

    def context(self, sight: Sight) -> ViewContext:
        options, keys = dict(sight.options), self.keymap.moved(sight.pane.name)
        return ViewContext(self.campaign.game(), sight.width, sight.height, options=options, keys=keys)

    def main(self, sight: Sight) -> Listing:
        def make() -> Listing:
            context, pane = self.context(sight), sight.pane
            width = sight.width * next(context.fill(pane.shares), pane.share) // 100
            rows = list((context := replace(context, width=width - 2)).fill(pane.main))
            return Listing([*rows, *crib(context, pane, len(rows))], width)

        return self.kept("main", sight, make)

    def side(self, sight: Sight, selected: str, *, skimmed: bool) -> Listing:
        def make() -> Listing:
            width = max(0, sight.width - self.main(sight).width - 1)
            context = replace(self.context(sight), width=width - 2, selected=selected, skimmed=skimmed)
            return Listing(list(context.fill(sight.pane.side)) if width else [], width)

        return self.kept("side", (sight, selected, skimmed), make)
