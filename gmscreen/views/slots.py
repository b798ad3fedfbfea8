"""How a view joins the screen: it fills a slot, and each core's screen is collected from the marks.

| slot | its functions take | and yield |
|---|---|---|
| `PANE.main`, `PANE.side` | look | the rows of a pane's two columns |
| `PANE.keys` | look | the pane's actions; the selected row's own come first |
| `PANE.rules` | look | the ids of the rules that a tall terminal quotes under the main column |
| `PANE.share` | look | the main column's percentage of the width |
| `status` | look | lines for the status line; the last ones give way |
| `keys` | look | further actions for every pane |
| `PANE.aside` | look | the pane in brief, at the side of a wide terminal while another is open |
| `glance` | look, who | lines that sum someone up in a list, most important first |
| `sheet` | look, who | the rows of a sheet |
| `fighter` | look, who | what someone's turn needs, above their sheet in the Fight pane |
| `fighter.line` | look, who | lines that sum up how someone fights, under their name in a tall Fight pane |
| `person.keys` | look, who | the actions on someone's row |
| `due` | look | lines that go before what is due, at the foot of every pane |
| `item.notes`, `item.keys` | look, item | what follows an item's name in the Stock pane, and its further actions |
| `group.glance` | look, group | lines that stand in for a group's trust marks |
| `ruling.keys` | look, ruling | the actions on a row of the Log |
| `story.person` | look, who | facts about a survivor for the diary (see `story.py`) |
| `story.campaign` | look | facts about the campaign for the diary |
| `story.days` | look | a day and its summary, for the GM's edition of the diary |
| `story.charts` | look | charts for the GM's edition of the diary |
| `opening` | look | the action that a new campaign begins with, from the start page |
| `players.status` | look | lines for the status line of the players' screen |
| `players.glance` | look, who | lines that sum a survivor up for the players |
| `players.base` | look | short lines for the players' Base block |
| `players.blocks` | look | further parts of the players' screen, each a list of lines, the first its heading |

What fills a `players.` slot names each value that it shows, and never shows a secret or a hidden thing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

from gmscreen.commands.registry import SHARED, marks_under
from gmscreen.rules.kernel import Game, Id, Thing
from gmscreen.rules.kernel.marks import F, Function, marking

T = TypeVar("T", bound=Thing)
TALL = 34
"""From this height, a pane has room for more than it needs."""
BROAD = 54
"""From this width, a row in a list has room to name each figure."""


class Pane(NamedTuple):
    name: str
    digit: str
    share: int = 50


PANES = (
    Pane("party", "1", 52),
    Pane("clock", "2", 58),
    Pane("meters", "3"),
    Pane("trust", "4"),
    Pane("projects", "5"),
    Pane("siege", "6", 48),
    Pane("fight", "7", 52),
    Pane("stock", "8"),
    Pane("world", "9"),
    Pane("log", "0", 52),
    Pane("house", "=", 30),
)


class Filler(NamedTuple):
    function: Function
    slot: str
    order: int
    alone: "Callable[[Look], bool] | None"
    tall: bool


def fills(
    slot: str, order: int = 50, *, alone: "Callable[[Look], bool] | None" = None, tall: bool = False
) -> Callable[[F], F]:
    """Add to a slot, lowest order first. A core's function replaces a shared one of the same name.

    With `alone`, it counts only while that holds, and then the slot's ordinary functions do not.
    With `tall`, it counts only from the height `TALL`.
    """
    return marking(lambda function: Filler(function, slot, order, alone, tall))


@cache
def _slots(core: str) -> dict[str, list[Filler]]:
    named: dict[str, dict[str, Filler]] = defaultdict(dict)
    for mark in marks_under(f"gmscreen.views.{area}" for area in (*SHARED, core)):
        if isinstance(mark, Filler):
            named[mark.slot][mark.function.__name__] = mark
    return {slot: sorted(fillers.values(), key=lambda filler: filler.order) for slot, fillers in named.items()}


@dataclass
class Look:
    """One look at the campaign, for a column of this size."""

    game: Game
    width: int
    height: int = 20
    selected: str = ""
    """For a side column, and for a pane's keys: the key of the row selected in the main column."""
    options: Mapping[str, str] = field(default_factory=dict)
    """What this screen alone remembers, such as a filter or a map's cursor."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The keys that the GM has moved, by the key that each was shipped with."""
    pane_width: int = 0
    """The width of both columns together: that of the look which this one was narrowed from."""
    skimmed: bool = False
    """Set for a side column while the keys are in the main one: it is being read, not edited."""

    def __post_init__(self) -> None:
        self.pane_width = self.pane_width or self.width

    @property
    def brief(self) -> bool:
        """Whether to leave out what is only there to be edited."""
        return self.skimmed and self.height < TALL

    def thing(self, kind: type[T]) -> T | None:
        """The selected thing, if it is of this kind."""
        return self.game.find(kind, Id(self.selected))

    def fill(self, slot: str, *arguments: Any) -> Iterator[Any]:
        fillers = _slots(self.game.core.name).get(slot, [])
        alone = [filler for filler in fillers if filler.alone and filler.alone(self)]
        for filler in alone or [filler for filler in fillers if not filler.alone]:
            if self.height >= TALL or not filler.tall:
                yield from filler.function(self, *arguments)

    def panes(self) -> list[Pane]:
        return [pane for pane in PANES if f"{pane.name}.main" in _slots(self.game.core.name)]
