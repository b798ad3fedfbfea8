"""What every view is given, and how a view joins the screen: it fills a slot."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from gmscreen.commands.registry import SHARED, registrations_under
from gmscreen.rules.kernel import Game, Id, Thing
from gmscreen.rules.kernel.registry.decorators import Function, registering

T = TypeVar("T", bound=Thing)
P = ParamSpec("P")
Y = TypeVar("Y")


class Slot(Generic[P, Y]):
    """A place on the screen. Its functions take a `ViewContext` and the arguments `P`, and yield values of type `Y`."""


View = Callable[Concatenate["ViewContext", P], Iterable[Y]]


class Filler(NamedTuple):
    function: Function
    slot: object
    order: int
    alone: "Callable[[ViewContext], bool] | None"
    replaces: Function | None


def fills(
    slot: Slot[P, Y],
    order: int = 50,
    *,
    alone: "Callable[[ViewContext], bool] | None" = None,
    replaces: Function | None = None,
) -> "Callable[[View[P, Y]], View[P, Y]]":
    """Add a function to a slot, lowest order first. It may take the place of a shared function that it `replaces`.

    With `alone`, it counts only while that holds, and then the slot's ordinary functions do not.
    """
    if not isinstance(slot, Slot):
        raise TypeError(f"{slot!r} is not a slot: use a constant of gmscreen.views.slots")
    return registering(lambda function: Filler(function, slot, order, alone, replaces))


@cache
def _fillers(core: str) -> dict[object, list[Filler]]:
    registered = registrations_under(f"gmscreen.views.{area}" for area in (*SHARED, core))
    fillers = [each for each in registered if isinstance(each, Filler)]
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
    """The campaign, the room that a pane or a card has, and what is selected."""

    game: Game
    width: int
    height: int = 20
    selected: str = ""
    """The key of the selected row, which the details are about."""
    options: Mapping[str, str] = field(default_factory=dict)
    """What this screen alone remembers, such as a filter or a map's cursor."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The keys that the GM has moved, by the key that each was shipped with."""
    skimmed: bool = False
    """Whether the keys are in the first column, so that the details are being read and not edited."""

    def thing(self, kind: type[T]) -> T | None:
        """The selected thing, if it is of this kind."""
        return self.game.find(kind, Id(self.selected))

    def fill(self, slot: Slot[P, Y], *arguments: P.args, **options: P.kwargs) -> Iterator[Y]:
        fillers = _fillers(self.game.core.name).get(slot, [])
        alone = [filler for filler in fillers if filler.alone and filler.alone(self)]
        for filler in alone or [filler for filler in fillers if not filler.alone]:
            yield from filler.function(self, *arguments, **options)
