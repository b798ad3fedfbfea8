"""The places on the screen that each part of the rules can add to, with `@fills`.

`Slot[[Item], Line]` is filled by functions that take a `ViewContext` and an item, and yield lines.
"""

from typing import Any, NamedTuple

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.kernel.ruling import Ruling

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
DUE = Slot[[], Line]()
"""What waits for the GM, at the foot of every pane."""
OPENING = Slot[[], Action]()
"""What a new campaign begins with."""

GLANCE = Slot[[CoreSheet], Line]()
"""Someone in a few words, most important first."""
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

PARTY_MAIN = Slot[[], Row]()
PARTY_SIDE = Slot[[], Row]()
PARTY_KEYS = Slot[[], Action]()
PARTY_ASIDE = Slot[[], Row]()
PARTY_RULES = Slot[[], str]()
PARTY_SHARE = Slot[[], int]()
CLOCK_MAIN = Slot[[], Row]()
CLOCK_SIDE = Slot[[], Row]()
CLOCK_KEYS = Slot[[], Action]()
CLOCK_ASIDE = Slot[[], Row]()
CLOCK_RULES = Slot[[], str]()
CLOCK_SHARE = Slot[[], int]()
METERS_MAIN = Slot[[], Row]()
METERS_SIDE = Slot[[], Row]()
METERS_KEYS = Slot[[], Action]()
METERS_ASIDE = Slot[[], Row]()
METERS_RULES = Slot[[], str]()
METERS_SHARE = Slot[[], int]()
TRUST_MAIN = Slot[[], Row]()
TRUST_SIDE = Slot[[], Row]()
TRUST_KEYS = Slot[[], Action]()
TRUST_ASIDE = Slot[[], Row]()
TRUST_RULES = Slot[[], str]()
TRUST_SHARE = Slot[[], int]()
PROJECTS_MAIN = Slot[[], Row]()
PROJECTS_SIDE = Slot[[], Row]()
PROJECTS_KEYS = Slot[[], Action]()
PROJECTS_ASIDE = Slot[[], Row]()
PROJECTS_RULES = Slot[[], str]()
PROJECTS_SHARE = Slot[[], int]()
SIEGE_MAIN = Slot[[], Row]()
SIEGE_SIDE = Slot[[], Row]()
SIEGE_KEYS = Slot[[], Action]()
SIEGE_ASIDE = Slot[[], Row]()
SIEGE_RULES = Slot[[], str]()
SIEGE_SHARE = Slot[[], int]()
FIGHT_MAIN = Slot[[], Row]()
FIGHT_SIDE = Slot[[], Row]()
FIGHT_KEYS = Slot[[], Action]()
FIGHT_ASIDE = Slot[[], Row]()
FIGHT_RULES = Slot[[], str]()
FIGHT_SHARE = Slot[[], int]()
STOCK_MAIN = Slot[[], Row]()
STOCK_SIDE = Slot[[], Row]()
STOCK_KEYS = Slot[[], Action]()
STOCK_ASIDE = Slot[[], Row]()
STOCK_RULES = Slot[[], str]()
STOCK_SHARE = Slot[[], int]()
WORLD_MAIN = Slot[[], Row]()
WORLD_SIDE = Slot[[], Row]()
WORLD_KEYS = Slot[[], Action]()
WORLD_ASIDE = Slot[[], Row]()
WORLD_RULES = Slot[[], str]()
WORLD_SHARE = Slot[[], int]()
LOG_MAIN = Slot[[], Row]()
LOG_SIDE = Slot[[], Row]()
LOG_KEYS = Slot[[], Action]()
LOG_ASIDE = Slot[[], Row]()
LOG_RULES = Slot[[], str]()
LOG_SHARE = Slot[[], int]()
HOUSE_MAIN = Slot[[], Row]()
HOUSE_SIDE = Slot[[], Row]()
HOUSE_KEYS = Slot[[], Action]()
HOUSE_ASIDE = Slot[[], Row]()
HOUSE_RULES = Slot[[], str]()
HOUSE_SHARE = Slot[[], int]()


class Pane(NamedTuple):
    name: str
    digit: str
    share: int
    main: Slot[[], Row]
    side: Slot[[], Row]
    keys: Slot[[], Action]
    aside: Slot[[], Row]
    rules: Slot[[], str]
    shares: Slot[[], int]


PANES = (
    Pane("party", "1", 52, PARTY_MAIN, PARTY_SIDE, PARTY_KEYS, PARTY_ASIDE, PARTY_RULES, PARTY_SHARE),
    Pane("clock", "2", 58, CLOCK_MAIN, CLOCK_SIDE, CLOCK_KEYS, CLOCK_ASIDE, CLOCK_RULES, CLOCK_SHARE),
    Pane("meters", "3", 50, METERS_MAIN, METERS_SIDE, METERS_KEYS, METERS_ASIDE, METERS_RULES, METERS_SHARE),
    Pane("trust", "4", 50, TRUST_MAIN, TRUST_SIDE, TRUST_KEYS, TRUST_ASIDE, TRUST_RULES, TRUST_SHARE),
    Pane(
        "projects", "5", 50, PROJECTS_MAIN, PROJECTS_SIDE, PROJECTS_KEYS, PROJECTS_ASIDE, PROJECTS_RULES, PROJECTS_SHARE
    ),
    Pane("siege", "6", 48, SIEGE_MAIN, SIEGE_SIDE, SIEGE_KEYS, SIEGE_ASIDE, SIEGE_RULES, SIEGE_SHARE),
    Pane("fight", "7", 52, FIGHT_MAIN, FIGHT_SIDE, FIGHT_KEYS, FIGHT_ASIDE, FIGHT_RULES, FIGHT_SHARE),
    Pane("stock", "8", 50, STOCK_MAIN, STOCK_SIDE, STOCK_KEYS, STOCK_ASIDE, STOCK_RULES, STOCK_SHARE),
    Pane("world", "9", 50, WORLD_MAIN, WORLD_SIDE, WORLD_KEYS, WORLD_ASIDE, WORLD_RULES, WORLD_SHARE),
    Pane("log", "0", 52, LOG_MAIN, LOG_SIDE, LOG_KEYS, LOG_ASIDE, LOG_RULES, LOG_SHARE),
    Pane("house", "=", 30, HOUSE_MAIN, HOUSE_SIDE, HOUSE_KEYS, HOUSE_ASIDE, HOUSE_RULES, HOUSE_SHARE),
)
