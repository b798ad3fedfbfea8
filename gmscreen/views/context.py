"""What every view is given, and how a view joins the screen: it fills a slot."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from gmscreen.commands.registry import SHARED, marks_under
from gmscreen.rules.kernel import Game, Id, Thing
from gmscreen.rules.kernel.registry.decorators import Function, registering

T = TypeVar("T", bound=Thing)
P = ParamSpec("P")
Y = TypeVar("Y")

TALL = 34
"""From this height, a pane has room for more than it needs."""
BROAD = 54
"""From this width, a row in a list has room to name each figure."""


class Slot(Generic[P, Y]):
    """A place on the screen. Its functions take a `ViewContext` and the arguments `P`, and yield values of type `Y`."""


View = Callable[Concatenate["ViewContext", P], Iterable[Y]]


class Filler(NamedTuple):
    function: Function
    slot: object
    order: int
    alone: "Callable[[ViewContext], bool] | None"
    tall: bool
    replaces: Function | None


def fills(
    slot: Slot[P, Y],
    order: int = 50,
    *,
    alone: "Callable[[ViewContext], bool] | None" = None,
    tall: bool = False,
    replaces: Function | None = None,
) -> "Callable[[View[P, Y]], View[P, Y]]":
    """Add a function to a slot, lowest order first. It may take the place of a shared function that it `replaces`.

    With `alone`, it counts only while that holds, and then the slot's ordinary functions do not.
    With `tall`, it counts only from the height `TALL`.
    """
    if not isinstance(slot, Slot):
        raise TypeError(f"{slot!r} is not a slot: use a constant of gmscreen.views.slots")
    return registering(lambda function: Filler(function, slot, order, alone, tall, replaces))


@cache
def _fillers(core: str) -> dict[object, list[Filler]]:
    marks = marks_under(f"gmscreen.views.{area}" for area in (*SHARED, core))
    fillers = [mark for mark in marks if isinstance(mark, Filler)]
    present = {(each.slot, each.function) for each in fillers}
    replaced = {(each.slot, each.replaces) for each in fillers if each.replaces}
    for _, function in replaced - present:
        raise TypeError(f"{function.__name__} cannot be replaced: it does not fill that slot")
    by_slot: dict[object, list[Filler]] = defaultdict(list)
    for filler in sorted(fillers, key=lambda each: each.order):
        if (filler.slot, filler.function) not in replaced:
            by_slot[filler.slot].append(filler)
    return by_slot


@dataclass
class ViewContext:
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

    def fill(self, slot: Slot[P, Y], *arguments: P.args, **options: P.kwargs) -> Iterator[Y]:
        fillers = _fillers(self.game.core.name).get(slot, [])
        alone = [filler for filler in fillers if filler.alone and filler.alone(self)]
        for filler in alone or [filler for filler in fillers if not filler.alone]:
            if self.height >= TALL or not filler.tall:
                yield from filler.function(self, *arguments, **options)
