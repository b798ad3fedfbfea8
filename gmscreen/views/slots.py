"""The places on the screen that each part of the rules can add to, with `@fills`.

`Slot[[Item], Line]` is filled by functions that take a `ViewContext` and an item, and yield lines.
"""

from dataclasses import dataclass, field
from typing import Any

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.kernel.ruling import Ruling

from .cards import Card, Gauge
from .context import Slot
from .lines import Line
from .rows import Action, Row
from .story import Chart, Fact

CoreSheet = Any
CoreGroup = Any
"""A `Person` and a `Group`, as whichever subclass the campaign's core has."""

STATUS = Slot[[], Line]()
"""Figures for the status bar. The last ones give way."""
KEYS = Slot[[], Action]()
"""Further keys for every pane."""
NEXT_KEYS = Slot[[], Action]()
"""Keys that the game is waiting for. They are listed first in the key bar, and are bound elsewhere."""
OPENING = Slot[[], Action]()
"""What a new campaign begins with."""

VITALS = Slot[[CoreSheet], Gauge]()
"""Someone's gauges. The first is their health. The players see a survivor's too."""
GLANCE = Slot[[CoreSheet], Line]()
"""What else is to be known of someone at a glance, most important first."""
SHEET = Slot[[CoreSheet], Row]()
FIGHTER = Slot[[CoreSheet], Row]()
"""What someone's turn needs, above their sheet in the Fight pane."""
FIGHTER_LINE = Slot[[CoreSheet], Line]()
"""How someone fights, under their name in the turn order."""
PERSON_KEYS = Slot[[CoreSheet], Action]()
ITEM_NOTES = Slot[[Item], Line]()
ITEM_KEYS = Slot[[Item], Action]()
GROUP_GLANCE = Slot[[CoreGroup], Line]()
"""What stands in for a group's trust marks."""
RULING_KEYS = Slot[[Ruling], Action]()

# The diary.
STORY_PERSON = Slot[[CoreSheet], Fact]()
STORY_CAMPAIGN = Slot[[], Fact]()
STORY_DAYS = Slot[[], tuple[int, str]]()
"""A day and its summary, for the GM's edition."""
STORY_CHARTS = Slot[[], Chart]()

# The players' screen. Whatever fills these names each value that it shows, and never shows a secret.
PLAYERS_STATUS = Slot[[], Line]()
PLAYERS_GLANCE = Slot[[CoreSheet], Line]()
PLAYERS_BASE = Slot[[], Line]()
PLAYERS_BLOCKS = Slot[[], list[Line]]()
"""Further cards, each a list of lines of which the first is its title."""


@dataclass(frozen=True, eq=False)
class Pane:
    """A tab, with its slots. Its file in gmscreen_widgets/panes says where their cards go at each size."""

    name: str
    key: str
    lists: Slot[[], Card] = field(default_factory=Slot)
    """The cards of its first column, whose selected row the details are about. `gmscreen show` prints them."""
    details: Slot[[], Card] = field(default_factory=Slot)
    extras: Slot[[], Card] = field(default_factory=Slot)
    """Cards for a third column or, on a narrow terminal, for the end of the second."""
    keys: Slot[[], Action] = field(default_factory=Slot)
    """The selected row's own keys come before these."""

    @property
    def title(self) -> str:
        return self.name.capitalize()


OVERVIEW = Pane("overview", "`")
PARTY = Pane("party", "1")
CLOCK = Pane("clock", "2")
METERS = Pane("meters", "3")
TRUST = Pane("trust", "4")
PROJECTS = Pane("projects", "5")
SIEGE = Pane("siege", "6")
FIGHT = Pane("fight", "7")
STOCK = Pane("stock", "8")
WORLD = Pane("world", "9")
LOG = Pane("log", "0")
HOUSE = Pane("house", "=")

TABS = (OVERVIEW, PARTY, CLOCK, METERS, TRUST, PROJECTS, SIEGE, FIGHT, STOCK, WORLD, LOG)
PANES = (*TABS, HOUSE)
